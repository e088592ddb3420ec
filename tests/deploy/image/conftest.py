"""The Dockerfile built by buildah, on a base made by debootstrap: no engine and no registry."""

import os
import re
import ssl
import subprocess

import pytest

from tacit_local.paths import ROOT

KEPT = ROOT / "build" / "image"
BUILDAH = ["buildah", "--root", KEPT / "store", "--runroot", KEPT / "run", "--storage-driver=vfs"]


def buildah(*words):
    return subprocess.check_output([*BUILDAH, *words], text=True).strip()


def make_base(name):
    """Debian's own image is debootstrap's minbase too. This one also trusts what the host does."""
    root = KEPT / "base"
    subprocess.run(["rm", "-rf", root], check=True)
    suite = re.fullmatch(r"debian:(\w+)-slim", name)[1]
    subprocess.run(["debootstrap", "--variant=minbase", suite, root], check=True)
    container = buildah("from", "scratch")
    buildah("copy", container, root, "/")
    buildah("copy", container, ssl.get_default_verify_paths().cafile, "/etc/host.crt")
    trust = [f"--env={variable}=/etc/host.crt" for variable in ("PIP_CERT", "NODE_EXTRA_CA_CERTS")]
    buildah("config", *trust, container)
    buildah("commit", "--rm", container, name)
    subprocess.run(["rm", "-rf", root], check=True)


@pytest.fixture(scope="session")
def build():
    """Builds a target, and gives the folder of its files and the image's settings."""
    if os.geteuid() != 0:
        pytest.exit("make test-image needs root, for debootstrap and chroot.", 1)
    KEPT.mkdir(parents=True, exist_ok=True)
    (base,) = set(re.findall(r"^FROM (\S+)", (ROOT / "Dockerfile").read_text(), re.M))
    if base not in buildah("images", "--format={{.Name}}:{{.Tag}}"):
        make_base(base)

    def build(target):
        options = ["--isolation=chroot", "--pull-never", "--format=docker", f"--target={target}"]
        subprocess.run([*BUILDAH, "build", *options, "--tag", target, ROOT], check=True)
        container = buildah("from", "--pull-never", target)
        return buildah("mount", container), buildah("inspect", "--type=image", target)

    yield build
    buildah("rm", "--all")
    buildah("rmi", "--prune")
