"""A push service on loopback, and the browser behind it: it checks the signature, and decrypts.

It is written from RFC 8291 and RFC 8292, and shares neither of the sender's two libraries.
"""

import hmac
import json
import re
import secrets
import socket
import ssl
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.client import HTTPSConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from queue import Queue
from threading import Event, Thread
from typing import Any, NamedTuple
from unittest.mock import patch

import trustme
from cryptography.exceptions import InvalidSignature, InvalidTag
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tacit_aws.push import notifier

HOST = "fcm.googleapis.com"
"""The name that it answers to, and has a certificate for."""


class Received(NamedTuple):
    endpoint: str
    text: str
    claims: dict[str, Any]
    topic: str
    kept_s: int


class _Browser(NamedTuple):
    key: ec.EllipticCurvePrivateKey
    auth: bytes
    server_key: str


class PushService(ThreadingHTTPServer):
    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), _Request)
        self.received: Queue[Received] = Queue()
        self.requests = 0
        self.answers: list[int | None] = []
        """Statuses for the next requests, in place of taking them. None is no answer at all."""
        self.retry_after: str | None = None
        self.browsers: dict[str, _Browser] = {}
        self.closing = Event()
        authority, tls = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        authority.issue_cert(HOST).configure_cert(tls)
        self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.authority = folder / "push-authority.pem"
        self.authority.write_bytes(authority.cert_pem.bytes())

    def subscribe(self, server_key: str) -> dict[str, str]:
        """The fields of the command `subscribe`."""
        key, auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        endpoint = f"https://{HOST}/fcm/send/{secrets.token_urlsafe(114)}"
        self.browsers[endpoint] = _Browser(key, auth, server_key)
        return {"endpoint": endpoint, "p256dh": _encode(_point(key)), "auth": _encode(auth)}


class _Request(BaseHTTPRequestHandler):
    server: PushService

    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.requests += 1
        status = self.server.answers.pop(0) if self.server.answers else self._take(body)
        if status is None:
            self.server.closing.wait()
            return
        self.send_response_only(status)
        self.send_header("Location", self.path)
        if self.server.retry_after is not None:
            self.send_header("Retry-After", self.server.retry_after)
        self.end_headers()

    def _take(self, body: bytes) -> int:
        endpoint = f"https://{self.headers['Host']}{self.path}"
        if (browser := self.server.browsers.get(endpoint)) is None:
            return 410
        if self.headers["Content-Encoding"] != "aes128gcm" or "TTL" not in self.headers:
            return 400
        if not re.fullmatch(r"[A-Za-z0-9_-]{0,32}", topic := self.headers.get("Topic", "")):
            return 400
        if (claims := _verified(self.headers["Authorization"], browser.server_key)) is None:
            return 403
        with suppress(InvalidTag):
            text, kept_s = _decrypt(body, browser), int(self.headers["TTL"])
            self.server.received.put(Received(endpoint, text, claims, topic, kept_s))
        return 201


def _verified(authorization: str, server_key: str) -> dict[str, Any] | None:
    found = re.fullmatch(r"vapid t=([\w-]+)\.([\w-]+)\.([\w-]+), ?k=([\w-]+)", authorization)
    if not found or found[4] != server_key or json.loads(_decode(found[1]))["alg"] != "ES256":
        return None
    halves = _decode(found[3])
    signature = encode_dss_signature(int.from_bytes(halves[:32]), int.from_bytes(halves[32:]))
    try:
        signed = f"{found[1]}.{found[2]}".encode()
        _public(_decode(server_key)).verify(signature, signed, ec.ECDSA(SHA256()))
    except InvalidSignature:
        return None
    claims: dict[str, Any] = json.loads(_decode(found[2]))
    timely = 0 < claims["exp"] - time.time() <= 24 * 3600
    named = claims["sub"].startswith(("https://", "mailto:"))
    return claims if claims["aud"] == f"https://{HOST}" and timely and named else None


def _decrypt(body: bytes, browser: _Browser) -> str:
    salt, sender, record = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
    shared = browser.key.exchange(ec.ECDH(), _public(sender))
    secret = _hkdf(browser.auth, shared, b"WebPush: info\0" + _point(browser.key) + sender)
    key = _hkdf(salt, secret, b"Content-Encoding: aes128gcm\0")[:16]
    nonce = _hkdf(salt, secret, b"Content-Encoding: nonce\0")[:12]
    text, _, _ = AESGCM(key).decrypt(nonce, record, None).rpartition(b"\2")
    return text.decode()


def _hkdf(salt: bytes, secret: bytes, info: bytes) -> bytes:
    return hmac.digest(hmac.digest(salt, secret, "sha256"), info + b"\1", "sha256")


def _public(point: bytes) -> ec.EllipticCurvePublicKey:
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


def _point(key: ec.EllipticCurvePrivateKey) -> bytes:
    return key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)


def _encode(data: bytes) -> str:
    return urlsafe_b64encode(data).decode().rstrip("=")


def _decode(text: str) -> bytes:
    return urlsafe_b64decode(text + "==")


@contextmanager
def push_service(folder: Path) -> Iterator[PushService]:
    with PushService(folder) as service:
        Thread(target=service.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield service
        finally:
            service.closing.set()
            service.shutdown()


@contextmanager
def diverted(port: int, authority: Path) -> Iterator[None]:
    """Every notice of this process goes to that port of loopback, whatever its address.

    The notifier's own connection is kept, with its time-out and its check of the certificate.
    """
    connect = notifier.connect

    def to_loopback(host: str) -> HTTPSConnection:
        connection: Any = connect(host)
        connection._context.load_verify_locations(authority)
        connection._create_connection = lambda _, timeout, source: socket.create_connection(
            ("127.0.0.1", port), timeout
        )
        return connection  # type: ignore[no-any-return]

    with patch.object(notifier, "connect", to_loopback):
        yield
