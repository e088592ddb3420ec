"""PostToConnection over real TLS on loopback, for what plain http would hide."""

import socket
import ssl
import struct
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Barrier, Thread
from urllib.request import Request, urlopen

import trustme
from botocore.httpsession import DEFAULT_CA_BUNDLE


class TlsGateway(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, folder: Path, name: str, others: str) -> None:
        super().__init__(("127.0.0.1", 0), _Connection)
        self.url = f"https://127.0.0.1:{self.server_port}"
        self.others = others
        self.posted: list[bytes] = []
        self.updated_at = 0.0
        """When the latest update was posted, by `time.perf_counter`."""
        self.together = Barrier(1)
        """Posts are answered only once this many are waiting, as if each took a while."""
        self.generation = 0
        authority, self.tls = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        authority.issue_cert(name).configure_cert(self.tls)
        self.one_certificate, self.whole_bundle = folder / "one.pem", folder / "whole.pem"
        self.one_certificate.write_bytes(authority.cert_pem.bytes())
        usual = Path(DEFAULT_CA_BUNDLE).read_bytes()
        self.whole_bundle.write_bytes(usual + b"\n" + authority.cert_pem.bytes())

    def forget_connections(self) -> None:
        """As Lambda does with idle ones: each still looks open, and is reset when next used."""
        self.generation += 1


class _Connection(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: TlsGateway

    def setup(self) -> None:
        self._generation = self.server.generation
        self.request = self.server.tls.wrap_socket(self.request, server_side=True)
        super().setup()

    def finish(self) -> None:
        super().finish()
        self.request.close()

    def do_POST(self) -> None:
        body, answer = self.rfile.read(int(self.headers["Content-Length"])), b""
        if self._generation != self.server.generation:
            self.request.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            self.close_connection = True
            return
        if self.path.startswith("/@connections/"):
            self.server.posted.append(body)
            if not body.startswith(b'{"type":"done"'):
                self.server.updated_at = time.perf_counter()
            self.server.together.wait(30)
        else:
            with urlopen(Request(self.server.others + self.path, body, dict(self.headers))) as got:
                answer = got.read()
        self.send_response_only(200)
        self.send_header("Content-Length", str(len(answer)))
        self.end_headers()
        self.wfile.write(answer)


@contextmanager
def tls_gateway(folder: Path, name: str = "127.0.0.1", others: str = "") -> Iterator[TlsGateway]:
    """`name` is on its certificate. Calls to other services are passed on to `others`."""
    with TlsGateway(folder, name, others) as server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
