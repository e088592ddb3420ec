"""A server's own key. Each subscription is tied to it for life, so it is made once and kept."""

import json
from base64 import urlsafe_b64encode

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import (
    Encoding,
    NoEncryption,
    PrivateFormat,
    PublicFormat,
    load_pem_private_key,
)

PUBLIC_FILE = "push.json"


def new_key() -> str:
    key = ec.generate_private_key(ec.SECP256R1())
    return key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()).decode()


def public_file(key: str) -> bytes:
    """The public half, as a browser's `subscribe` takes it."""
    public = load_pem_private_key(key.encode(), None).public_key()
    point = public.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return json.dumps({"key": urlsafe_b64encode(point).decode().rstrip("=")}).encode()
