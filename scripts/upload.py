"""Puts the built app in its bucket, in an order that never breaks an app that is open.

A file goes up only after all that it can name: hashed files, then the other plain files, then the
page, and last the service worker, which caches the page. Nothing is deleted, since an open app may
still ask for an older release's hashed files.
"""

import json
from concurrent.futures import ThreadPoolExecutor
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

from tacit_local.app_files import cache_control, content_type, is_hashed
from tacit_local.failure import Failure

if TYPE_CHECKING:
    from types_boto3_s3 import S3Client

_LAST = ("index.html", "sw.js")


def read_app(folder: Path) -> dict[str, bytes]:
    if not (folder / "index.html").is_file():
        raise Failure(f"The app is not built: {folder} has no index.html. Run make setup.")
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def upload(s3: "S3Client", bucket: str, app: dict[str, bytes], config: dict[str, str]) -> int:
    """Returns how many files were sent."""
    files = app | {"config.json": json.dumps(config).encode()}
    pages = s3.get_paginator("list_objects_v2").paginate(Bucket=bucket)
    there = {item["Key"] for page in pages for item in page.get("Contents", [])}
    names = [name for name in files if not (is_hashed(name) and name in there)]

    def put(name: str) -> None:
        s3.put_object(
            Bucket=bucket,
            Key=name,
            Body=files[name],
            ContentType=content_type(name),
            CacheControl=cache_control(name),
        )

    with ThreadPoolExecutor(8) as pool:
        for _, together in groupby(sorted(names, key=_round), _round):
            list(pool.map(put, together))
    return len(names)


def _round(name: str) -> int:
    if name in _LAST:
        return 2 + _LAST.index(name)
    return 0 if is_hashed(name) else 1
