"""Running make against the emulator, and looking at what it has made."""

import os
import subprocess
import sys
from pathlib import Path
from urllib.request import Request, urlopen

from scripts.stack import Stack
from tacit_local.paths import ROOT

FUNCTIONS = ("Connect", "Disconnect", "Command", "Wake", "Guard")


def make(*words, typed="", cwd=ROOT, **environment):
    """The checkout is already set up, and a copy of it borrows its environment."""
    command = ["make", "--assume-old=setup", "--assume-old=.venv/installed", *words]
    command.append(f"BIN={Path(sys.executable).parent}")
    return subprocess.run(
        command,
        cwd=cwd,
        env=os.environ | environment,
        input=typed,
        text=True,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )


def deploy(name, *words, unsaid=None, **options):
    run = make("deploy", f"STACK={name}", *words, **options)
    assert run.returncode == 0, run.stdout
    assert not unsaid or unsaid not in run.stdout
    assert "ok  a timer excused a silent player" in run.stdout
    assert f"Tacit is at {Stack(name, None).outputs()['AppUrl']}" in run.stdout
    return Stack(name, None)


def resources(stack):
    found = stack.cloudformation.describe_stack_resources(StackName=stack.name)["StackResources"]
    return {resource["LogicalResourceId"]: resource["PhysicalResourceId"] for resource in found}


def fetch(stack, path):
    host = stack.outputs()["AppUrl"].removeprefix("https://")
    headers = {"Host": host, "X-Forwarded-Proto": "https"}
    return urlopen(Request(stack.emulator + path, headers=headers))


def live(stack, function):
    """The configuration of the version that is called."""
    name = resources(stack)[f"{function}Function"]
    functions = stack.session.client("lambda")
    return functions.get_function_configuration(FunctionName=name, Qualifier="live")
