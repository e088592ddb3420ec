"""A notice is encrypted for one phone (RFC 8291), and signed for its push service (RFC 8292)."""

import hmac
import re
from functools import lru_cache

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import load_pem_private_key
from py_vapid import Vapid02, b64urldecode, b64urlencode

from tacit.push import Subscription

_SIGNATURE_HOURS = 12
_DOMAIN = re.compile(r"https://(?:[a-z0-9-]+\.)+(?P<top>[a-z][a-z0-9-]+)")
_NOT_PUBLIC = {
    "alt", "arpa", "corp", "example", "home", "internal", "intranet", "invalid", "lan", "local",
    "localdomain", "localhost", "onion", "private", "test",
}  # fmt: skip
_NO_CONTACT = "mailto:nobody@example.com"
"""A domain that exists, and is reserved so that it can be nobody's (RFC 2606)."""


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


def topic(table: str, subscription: Subscription) -> str:
    """A service keeps only the last notice of a topic (RFC 8030, 5.4).

    It is keyed with the phone's secret, since a plain hash of five letters would give them away.
    """
    digest = hmac.digest(b64urldecode(subscription.auth.encode()), table.encode(), "sha256")
    return str(b64urlencode(digest[:24]))


def _subject(contact: str) -> str:
    """Apple refuses a sender whose address is not at a public domain."""
    found = _DOMAIN.fullmatch(contact.lower().removesuffix("."))
    return found[0] if found and found["top"] not in _NOT_PUBLIC else _NO_CONTACT


@lru_cache(maxsize=64)
def authorization(key: str, contact: str, host: str, hour: int) -> str:
    """One serves for the whole `hour`, counted from 1970, so as not to sign for every notice."""
    # Its own check of `sub` is not Apple's, and must not turn down what `_subject` has passed.
    signer = Vapid02(load_pem_private_key(key.encode(), None), {"no-strict": True})
    expires = (hour + _SIGNATURE_HOURS) * 3600
    claims = {"aud": f"https://{host}", "sub": _subject(contact), "exp": expires}
    return str(signer.sign(claims)["Authorization"])
