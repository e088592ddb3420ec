"""Plain `sam validate` and `sam build`, as someone who does not use make would run them."""

import os
import platform
import subprocess
import sys

import pytest

from scripts.build_layer import FOR_HOST
from scripts.lambda_python import lambda_python
from tacit_local.aws.template import template
from tacit_local.paths import ROOT

LAYERS = template().names_of("AWS::Serverless::LayerVersion")
ELF_AARCH64 = 183
# Every module of the project's own, since a game is imported only when a table plays it. Those that
# need the push layer are for the function that has it.
IMPORT_ALL = """
import importlib, pkgutil, sys, app, tacit, tacit_aws.wiring
assert callable(app.handler)
for package in (tacit, tacit_aws):
    for module in pkgutil.walk_packages(package.__path__, package.__name__ + "."):
        if "PushLayer" in sys.argv or not module.name.endswith(("push.keys", "push.sealing")):
            importlib.import_module(module.name)
for service in ("sqs", "ssm"):
    importlib.import_module("boto3").client(service)
"""


def build(folder, **settings):
    path = os.pathsep.join([str(lambda_python().parent), *os.get_exec_path()])
    environment = os.environ | {"PATH": path} | settings
    subprocess.run(["sam", "build", "-b", folder / "build"], cwd=ROOT, env=environment, check=True)
    return folder / "build"


@pytest.fixture(scope="module")
def for_lambda(ministack, tmp_path_factory):
    return build(tmp_path_factory.mktemp("lambda"))


@pytest.fixture(scope="module")
def for_host(request, ministack, tmp_path_factory):
    if (sys.platform, platform.machine()) == ("linux", "aarch64"):
        return request.getfixturevalue("for_lambda")
    return build(tmp_path_factory.mktemp("host"), **{FOR_HOST: "1"})


def test_the_template_is_valid(ministack):
    assert subprocess.run(["sam", "validate", "--lint"], cwd=ROOT).returncode == 0


def test_every_binary_is_for_arm64_linux_and_lambdas_python(for_lambda):
    binaries = list(for_lambda.rglob("*.so"))
    assert any("pydantic_core" in path.name for path in binaries)
    for path in binaries:
        header = path.read_bytes()[:20]
        assert (header[:4], header[18]) == (b"\x7fELF", ELF_AARCH64), path
        assert ".cpython-313-" in path.name or ".abi3." in path.name


@pytest.mark.parametrize("layer", LAYERS)
def test_every_module_is_precompiled_with_no_timestamp_to_go_stale(for_lambda, layer):
    sources = list((for_lambda / layer).rglob("*.py"))
    assert sources
    for source in sources:
        compiled = source.parent / "__pycache__" / f"{source.stem}.cpython-313.pyc"
        assert compiled.read_bytes()[4] == 1, "the flags of an unchecked hash"


def test_the_core_layer_has_the_hard_bots_weights(for_lambda):
    assert list(for_lambda.glob("CoreLayer/python/tacit/games/nmbr9/weights.bin"))


def test_the_pins_leave_out_no_dependency(for_host, tmp_path):
    subprocess.run([lambda_python(), "-m", "venv", "--without-pip", tmp_path], check=True)
    (site,) = tmp_path.glob("lib/*/site-packages")
    (site / "layers.pth").write_text("\n".join(str(for_host / name / "python") for name in LAYERS))
    pip = [sys.executable, "-m", "pip", "--python", tmp_path / "bin" / "python"]
    assert "pydantic==" in subprocess.check_output([*pip, "freeze"], text=True)
    assert subprocess.run([*pip, "check"]).returncode == 0


@pytest.mark.parametrize("function", template().names_of("AWS::Serverless::Function"))
def test_a_function_starts_with_only_its_layers_and_the_standard_library(
    for_host, ministack, function
):
    every = template().document["Globals"]["Function"]
    layers = [
        ref["Ref"] for ref in every["Layers"] + template().properties(function).get("Layers", [])
    ]
    path = [for_host / function, *(for_host / layer / "python" for layer in layers)]
    settings = {
        "PYTHONPATH": os.pathsep.join(map(str, path)),
        "AWS_LAMBDA_FUNCTION_NAME": function,
        "TABLE_NAME": "tables",
        "WAKE_QUEUE_URL": ministack,
        "CONNECTIONS_URL": ministack,
    }
    command = [lambda_python(), "-S", "-P", "-c", IMPORT_ALL, *layers]
    assert subprocess.run(command, env=os.environ | settings).returncode == 0
