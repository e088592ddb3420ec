"""A server with its own copy of the app, which a test may damage or replace with a newer one."""

import gzip
import hashlib
import os
import re
import shutil

from tacit_local.paths import app_dir
from tests.support.seeded import SeededServer


class Site(SeededServer):
    def __init__(self):
        super().__init__()
        self.app = shutil.copytree(app_dir(), self.data / "app")
        self.env = os.environ | {"TACIT_APP_DIR": str(self.app)}

    def engine_file(self, name):
        (path,) = self.app.glob(f"engine/*/{name}.gz")
        return path

    def deploy(self):
        """A release whose page has the class "newer"."""
        page, worker = self.app / "index.html", self.app / "sw.js"
        page.write_text(page.read_text().replace("<html", '<html class="newer"'))
        text, changed = re.subn(r'(?=","url":"index\.html")', "new", worker.read_text())
        assert changed == 1
        worker.write_text(text)

    def change_engine(self, name, change):
        """As a build does: the file moves, and every script names its new place and hash."""
        path = self.engine_file(name)
        before = gzip.decompress(path.read_bytes())
        after = change(before)
        old, new = (hashlib.sha256(content).hexdigest() for content in (before, after))
        path.write_bytes(gzip.compress(after, 1))
        path.parent.rename(path.parent.with_name(new[:12]))
        renamed = {old: new, path.parent.name: new[:12]}
        for script in list(self.app.glob("assets/*.js")):
            renamed[script.name] = script.rename(script.with_stem(f"{script.stem}-2")).name
        for file in (self.app / "index.html", *self.app.rglob("*.js")):
            text = file.read_text()
            for was, now in renamed.items():
                text = text.replace(was, now)
            file.write_text(text)
