"""Builds a Lambda layer: its package and its pinned dependencies, precompiled.

`sam build` runs this with whatever `python3` is on PATH, so it uses the standard library only.
"""

import argparse
import os
import shutil
import subprocess
from pathlib import Path

from scripts.lambda_python import lambda_python

LAYERS = Path(__file__).parents[1] / "layers"
PACKAGES = {"core": "tacit", "aws": "tacit_aws"}
NAMES = (*PACKAGES, "push")
"""The last holds only libraries."""
FOR_HOST = "TACIT_LAYERS_FOR_HOST"
"""Set to 1, `sam build` takes this machine's wheels instead of Lambda's, for an emulator."""

_LAMBDA_PLATFORMS = ("manylinux2014_aarch64", "manylinux_2_28_aarch64", "manylinux_2_34_aarch64")
SERVICES = (
    *("apigatewaymanagementapi", "dynamodb", "sqs", "ssm"),
    *("apigatewayv2", "cloudfront", "cloudwatch", "s3", "sns"),  # The guard's.
)


def build_layer(name: str, destination: Path, for_host: bool) -> Path:
    """Returns the folder that Lambda puts on the path."""
    python, target = lambda_python(), destination.resolve() / "python"
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-deps"]
    install += ["--only-binary=:all:", "--no-compile", f"--target={target}"]
    install += ["--no-binary=http-ece"]  # It publishes no wheel, and is pure Python.
    install += [] if for_host else [f"--platform={platform}" for platform in _LAMBDA_PLATFORMS]
    subprocess.run([python, *install, "-r", LAYERS / name / "requirements.txt"], check=True)

    if package := PACKAGES.get(name):
        bytecode = shutil.ignore_patterns("__pycache__")
        shutil.copytree(LAYERS / name / package, target / package, ignore=bytecode)
    shutil.rmtree(target / "bin", ignore_errors=True)
    # Most of botocore's size is descriptions of services that no function calls.
    for folder in target.glob("botocore/data/*"):
        if folder.is_dir() and folder.name not in SERVICES:
            shutil.rmtree(folder)

    # Unchecked, because zipping changes the timestamps and /opt cannot be written to.
    compile_all = ["-m", "compileall", "-q", "-j0", "--invalidation-mode=unchecked-hash"]
    subprocess.run([python, *compile_all, "-s", target, "-p", "/opt/python", target], check=True)
    return target


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Build a Lambda layer.")
    parser.add_argument("name", choices=NAMES)
    parser.add_argument("destination", type=Path)
    args = parser.parse_args()
    build_layer(args.name, args.destination, os.environ.get(FOR_HOST) == "1")
