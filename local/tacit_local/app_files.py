"""How each file of the built app is served, locally and from S3."""

from pathlib import PurePosixPath

_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".gz": "application/gzip",
    ".html": "text/html; charset=utf-8",
    ".ico": "image/x-icon",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}
_HASHED_FOLDERS = ("assets/", "engine/")


def content_type(name: str) -> str:
    return _TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")


def is_hashed(name: str) -> bool:
    """Whether the file's path changes whenever its content does."""
    return name.startswith(_HASHED_FOLDERS)


def cache_control(name: str) -> str:
    return "public, max-age=31536000, immutable" if is_hashed(name) else "no-cache"


def addressed(page: bytes, origin: str) -> bytes:
    """A chat app shows a link's picture only if the page gives that picture's whole address."""
    picture = b'property="og:image" content="'
    return page.replace(picture, picture + origin.rstrip("/").encode())
