"""The built app, with the headers that it has on AWS."""

import re
from pathlib import Path

from aiohttp import web
from yarl import URL

from tacit_aws.push.keys import PUBLIC_FILE
from tacit_local.app_files import addressed, cache_control, content_type

SOCKET_PATH = "/socket"
POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; "
    "img-src 'self' data:; font-src 'self'; manifest-src 'self'; worker-src 'self'; "
    "connect-src 'self' SOCKET; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HOST = re.compile(r"[\w.:\[\]-]+")
_FILE = re.compile(r"(?!/(t|tv|local|deck|pack)/).*\.\w+", re.IGNORECASE | re.ASCII)
"""Any other path is the page. A table's link is often pasted with the sentence's full stop."""


class Site:
    def __init__(self, folder: Path, public: URL | None, push_file: bytes, contact: str) -> None:
        self._folder = folder.resolve()
        self._public, self._push_file, self._contact = public, push_file, contact
        self.lan_url: str | None = None
        """The address that invitations carry, when it is not the one in the host's own browser."""

    async def serve(self, request: web.BaseRequest) -> web.StreamResponse:
        if not _HOST.fullmatch(request.host):
            raise web.HTTPBadRequest(text="The Host header is not a host name.")
        name = request.path.lstrip("/") if _FILE.fullmatch(request.path) else "index.html"
        origin = str(self._public or f"http://{request.host}")
        socket_origin = origin.replace("http", "ws", 1)
        headers = {
            "Cache-Control": cache_control(name),
            "Content-Security-Policy": POLICY.replace("SOCKET", socket_origin),
            "X-Content-Type-Options": "nosniff",
            "X-Frame-Options": "DENY",
            "Referrer-Policy": "no-referrer",
        }
        if origin.startswith("https:"):
            headers["Strict-Transport-Security"] = "max-age=31536000"
        if name == "config.json":
            config = {"socketUrl": socket_origin + SOCKET_PATH}
            if self._contact:
                config["contact"] = self._contact
            if self.lan_url and request.url.host in ("localhost", "127.0.0.1"):
                config["appUrl"] = self.lan_url
            return web.json_response(config, headers=headers)
        if name == PUBLIC_FILE:
            return web.json_response(body=self._push_file, headers=headers)
        if name == "status.json":
            return web.json_response({"resting": False}, headers=headers)
        path = self._file(name)
        if path is None:
            raise web.HTTPNotFound(text="There is no such file.")
        headers["Content-Type"] = content_type(name)
        response: web.StreamResponse
        if name == "index.html":
            response = web.Response(body=addressed(path.read_bytes(), origin), headers=headers)
        else:
            response = web.FileResponse(path, headers=headers)
        if response.content_type.startswith("text/"):
            response.headers["Vary"] = "Accept-Encoding"
            response.enable_compression()
        return response

    def _file(self, name: str) -> Path | None:
        try:
            path = (self._folder / name).resolve()
            return path if path.is_relative_to(self._folder) and path.is_file() else None
        except (OSError, ValueError):
            return None
