"""Paths that every runtime must answer with the page, and paths that name a file."""

AFTER_A_LINK = ["", "/", ".", "...", ",", ")", ").", "!", ".Come", ".js", "/.x", "%E3%80%82", "%0A"]
PAGES = [
    "/",
    "/new/the-mind",
    "/new/the-mind.",
    "/T/BCDFG.See",
    "/pack/DFTKZKDH.Come",
    *(f"/{kind}/BCDFG{after}" for kind in ("t", "local") for after in AFTER_A_LINK),
]
FILES = ["/gone.js", "/assets/gone-1234.js", "/engine/t/gone.gz", "/tiles/gone.png"]
