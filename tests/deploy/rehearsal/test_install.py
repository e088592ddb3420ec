"""Each way to install gives a `tacit` that serves the whole app, with its source gone."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen

import pytest

from tacit_local.app_files import addressed
from tacit_local.paths import ROOT, app_dir


class Home:
    """A new environment, whose programs are all that is on PATH."""

    def __init__(self, folder):
        self.folder, self.bin = folder, folder / "bin"
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        self.bare = os.environ | {"PATH": str(self.bin)}
        self.bare.pop("TACIT_APP_DIR", None)

    def install(self, what, **options):
        pins = ["--constraint", ROOT / "requirements-dev.txt"]
        command = [self.bin / "pip", "install", "--quiet", *pins, what]
        return subprocess.run(command, stderr=subprocess.PIPE, text=True, **options)

    def check(self, installed, source):
        assert installed.returncode == 0, installed.stderr
        shutil.rmtree(source)
        assert list(self.folder.glob("lib/*/site-packages/tacit_games-*.dist-info"))
        assert list(self.folder.glob("lib/*/site-packages/tacit/games/nmbr9/weights.bin"))
        serve = ["tacit", "serve", "--port", "0", "--data", self.folder / "data"]
        options = {"cwd": self.folder, "env": self.bare}
        with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True, **options) as server:
            try:
                url = re.search(r"http://\S+", server.stdout.readline())[0]
                self._fetch_app(url)
                assert subprocess.run(["tacit", "smoke", url], **options).returncode == 0
            finally:
                server.terminate()

    def _fetch_app(self, url):
        (bundled,) = self.folder.glob("lib/*/site-packages/tacit_local/bundled/pwa/dist")
        assert kinds_of_file(bundled) == kinds_of_file(app_dir())
        for path in filter(Path.is_file, bundled.rglob("*")):
            built = path.read_bytes()
            with urlopen(f"{url}/{path.relative_to(bundled)}") as served:
                assert served.read() == (addressed(built, url) if path.suffix == ".html" else built)


def kinds_of_file(folder):
    """Names hold hashes, which two builds need not share."""
    return sorted(path.suffix for path in folder.rglob("*"))


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path / "home")


def test_pip_installs_a_clone(home, checkout):
    home.check(home.install(".", cwd=checkout), checkout)


def test_pip_installs_from_git(home, checkout):
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@tacit.invalid"]
    repository = checkout.rename(checkout.with_name("repository"))
    for words in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--no-verify", "-m", "All"]):
        subprocess.run([*git, *words], cwd=repository, check=True, stdout=subprocess.DEVNULL)
    home.check(home.install(f"git+{repository.as_uri()}"), repository)


def test_the_wheel_needs_no_node_is_small_and_names_the_way_to_its_extra(home, checkout):
    make = ["make", "--assume-old=.venv/installed", "wheel", f"BIN={Path(sys.executable).parent}"]
    subprocess.run(make, cwd=checkout, check=True)
    (wheel,) = (checkout / "dist").glob("tacit_games-*-py3-none-any.whl")
    assert shutil.which("node", path=home.bare["PATH"]) is None
    home.check(home.install(wheel, env=home.bare), checkout)

    on_disk = subprocess.check_output(["du", "-sk", home.folder])
    assert int(on_disk.split()[0]) * 1024 < 100e6
    serve = ["tacit", "serve", "--aws", "--port", "0", "--data", home.folder / "data"]
    refused = subprocess.run(serve, env=home.bare, capture_output=True, text=True)
    assert (refused.returncode, refused.stderr.count("\n")) == (1, 1)
    subprocess.run(shlex.split(refused.stderr.partition("with: ")[2]), env=home.bare, check=True)
    with subprocess.Popen(serve, env=home.bare, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            assert subprocess.run(["tacit", "smoke", url], env=home.bare).returncode == 0
        finally:
            server.terminate()


def test_a_clone_without_node_says_what_it_needs(home, checkout):
    installed = home.install(".", cwd=checkout, env=home.bare)
    assert installed.returncode != 0
    assert "needs Node" in installed.stderr
