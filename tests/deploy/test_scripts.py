"""How make deploy and make destroy refuse, before they change anything."""

import pytest

from scripts.deploy import read_settings
from scripts.lambda_python import lambda_python
from scripts.require import require
from scripts.stack import Stack
from tacit_local.failure import Failure
from tacit_local.moto_stack import moto_server


@pytest.fixture(scope="module", autouse=True)
def moto():
    with moto_server():
        yield


@pytest.mark.parametrize("word", ["AlertMail=a@example.com", "AlertEmail", "EmulatorUrl=x"])
def test_an_unknown_setting_is_refused_with_the_known_ones(word):
    with pytest.raises(Failure, match="AlertEmail, MonthlyBudget"):
        read_settings([word])


@pytest.mark.parametrize("name", ["", "9lives", "my_stack", "a" * 65])
def test_a_bad_stack_name_is_refused(name):
    with pytest.raises(Failure, match="cannot name a stack"):
        Stack(name, None)


def test_a_missing_region_is_asked_for(monkeypatch):
    monkeypatch.delenv("AWS_DEFAULT_REGION")
    with pytest.raises(Failure, match="REGION="):
        Stack("tacit", None)


def test_stacks_do_not_share_a_code_bucket():
    stacks = [Stack("a", "us-east-1"), Stack("A", "us-east-1"), Stack("a", "eu-west-1")]
    assert len({stack.code_bucket for stack in stacks}) == 3


@pytest.mark.parametrize("on_path", ["python3.13", "python3.12"])
def test_a_missing_or_broken_python_is_explained(monkeypatch, tmp_path, on_path):
    shim = tmp_path / on_path
    shim.write_text("#!/bin/sh\nexit 127\n")
    shim.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SystemExit, match="pyenv install"):
        lambda_python.__wrapped__()


def test_programs_that_cannot_be_installed_are_named_with_their_packages(monkeypatch, tmp_path):
    (tmp_path / "xauth").touch(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SystemExit, match=r"need xvfb-run on PATH.* install xvfb$"):
        require(["xauth", "xvfb-run"])
