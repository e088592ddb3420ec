"""What `tacit serve` has behind its sockets: its own host of the core, or the stand-in for AWS."""

from typing import Protocol

from aiohttp import web


class Backend(Protocol):
    async def serve_socket(self, request: web.BaseRequest, address: str) -> web.StreamResponse: ...

    async def trouble(self) -> str | None:
        """Why tables cannot be kept just now, if they cannot."""
