"""A stand-in for CloudFront: the built app, with the headers that it has in production."""

import re
from pathlib import Path

from aiohttp import web
from yarl import URL

from tacit_aws.push.keys import PUBLIC_FILE
from tacit_local.app_files import addressed, cache_control, content_type
from tacit_local.aws.template import Template

SOCKET_PATH = "/socket"
_HOST = re.compile(r"[\w.:\[\]-]+")
_FILE = re.compile(r"(?!/(t|local|deck)/).*\.\w+", re.IGNORECASE | re.ASCII)
"""Any other path is the page. A table's link is often pasted with the sentence's full stop."""


class Site:
    def __init__(self, folder: Path, template: Template, public: URL | None) -> None:
        self._folder = folder.resolve()
        self._template = template
        self._public = public
        self.lan_url: str | None = None
        """The address that invitations carry, when it is not the one in the host's own browser."""
        self.push_file: bytes | None = None
        self.contact = ""

    async def serve(self, request: web.Request) -> web.StreamResponse:
        if not _HOST.fullmatch(request.host):
            raise web.HTTPBadRequest(text="The Host header is not a host name.")
        name = request.path.lstrip("/") if _FILE.fullmatch(request.path) else "index.html"
        origin = str(self._public or f"http://{request.host}")
        socket_origin = origin.replace("http", "ws", 1)
        headers = {
            "Cache-Control": cache_control(name),
            "Content-Security-Policy": self._template.content_security_policy(socket_origin),
            "X-Content-Type-Options": "nosniff",
            "X-Frame-Options": "DENY",
            "Referrer-Policy": "no-referrer",
        }
        if origin.startswith("https:"):
            headers["Strict-Transport-Security"] = "max-age=31536000"
        if name == "config.json":
            config = {"socketUrl": socket_origin + SOCKET_PATH}
            if self.contact:
                config["contact"] = self.contact
            if self.lan_url and request.url.host in ("localhost", "127.0.0.1"):
                config["appUrl"] = self.lan_url
            return web.json_response(config, headers=headers)
        if name == PUBLIC_FILE and self.push_file:
            return web.json_response(body=self.push_file, headers=headers)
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
