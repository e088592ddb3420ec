"""A notice is encrypted for one phone (RFC 8291), and signed for its push service (RFC 8292)."""

from functools import lru_cache

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import load_pem_private_key
from py_vapid import Vapid02, b64urldecode

from tacit.push import Subscription

_SIGNATURE_HOURS = 12


def encrypt(text: str, subscription: Subscription) -> bytes | None:
    """None if the subscription's key is no key at all."""
    point = b64urldecode(subscription.p256dh.encode())
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError:
        return None
    sealed: bytes = http_ece.encrypt(
        text.encode(),
        private_key=ec.generate_private_key(ec.SECP256R1()),
        dh=point,
        auth_secret=b64urldecode(subscription.auth.encode()),
    )
    return sealed


@lru_cache(maxsize=64)
def authorization(key: str, contact: str, host: str, hour: int) -> str:
    """One serves for the whole `hour`, counted from 1970, so as not to sign for every notice."""
    # Its check of `sub` would turn down an address with a port or a one-word name.
    signer = Vapid02(load_pem_private_key(key.encode(), None), {"no-strict": True})
    claims = {"aud": f"https://{host}", "sub": contact, "exp": (hour + _SIGNATURE_HOURS) * 3600}
    return str(signer.sign(claims)["Authorization"])
