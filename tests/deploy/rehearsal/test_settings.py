"""A deploy that changes only settings reaches the versions that are called, and only those."""

import json

import boto3
import pytest

from scripts.reopen import run_guard
from tests.deploy.rehearsal.stacks import FUNCTIONS, deploy, fetch, live, make
from tests.support.sockets import Socket

FIRST = r"""sesame it's "süß" = $HOME $(shell false) `x` \ \" #🎲\\"""
SECOND = "another-sesame"
CONTACT = 'Zoë "Z" <zoe@tacit.invalid>'


@pytest.fixture(scope="module")
def stack(ministack):
    return deploy("private")


def change(stack, settings, **options):
    """Returns the functions whose alias has moved."""
    before = {function: live(stack, function)["Version"] for function in FUNCTIONS}
    deploy(stack.name, f"SET={settings}", unsaid="sesame", **options)
    return {name for name in FUNCTIONS if live(stack, name)["Version"] != before[name]}


def open_table(stack, **given):
    with Socket(stack.outputs()["SocketUrl"]) as ann:
        return ann.ask("create", game="tower", name="Ann", **given).get("code", "opened")


def test_a_passphrase_is_set_kept_changed_and_removed(stack, tmp_path):
    assert change(stack, f"Passphrase='{FIRST}'", TMPDIR=str(tmp_path)) == {"Command"}
    left = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert [path for path in left if b"sesame" in path.read_bytes()] == []
    command = live(stack, "Command")
    assert command.pop("Environment")["Variables"]["TACIT_PASSPHRASE"] == FIRST
    assert "sesame" not in repr([command, stack.describe()])
    assert open_table(stack) == "passphrase_needed"

    assert change(stack, f"MonthlyLimit=12 Contact='{CONTACT}'") == {"Guard"}
    assert run_guard(stack).limit == 12
    assert open_table(stack) == "passphrase_needed"
    with fetch(stack, "/config.json") as config:
        assert json.load(config)["contact"] == CONTACT

    assert change(stack, f"Passphrase={SECOND}") == {"Command"}
    assert open_table(stack, passphrase=FIRST) == "wrong_passphrase"
    assert open_table(stack, passphrase=SECOND) == "opened"

    # As sam deploy does by itself, when it is given no new serial.
    kept = [name for name in stack.settings() if name != "Passphrase"]
    stack.cloudformation.update_stack(
        StackName=stack.name,
        UsePreviousTemplate=True,
        Capabilities=["CAPABILITY_IAM"],
        Parameters=[
            {"ParameterKey": "Passphrase", "ParameterValue": "third"},
            *({"ParameterKey": name, "UsePreviousValue": True} for name in kept),
        ],
    )
    updated = stack.cloudformation.get_waiter("stack_update_complete")
    updated.wait(StackName=stack.name, WaiterConfig={"Delay": 1})
    assert "a new PassphraseSerial" in make("upload", f"STACK={stack.name}").stdout

    assert change(stack, "Passphrase=") == {"Command"}
    assert open_table(stack) == "opened"


def test_a_domain_that_is_added_later_is_let_in(stack):
    name = "later.example.org"
    certificate = boto3.client("acm").request_certificate(DomainName=name)["CertificateArn"]
    assert change(stack, f"DomainName={name} CertificateArn={certificate}") == {"Connect"}
    with Socket(stack.outputs()["SocketUrl"], origin=f"https://{name}") as phone:
        assert phone.ask("clock")["type"] == "pong"
