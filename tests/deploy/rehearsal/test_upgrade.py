"""Deploying during a game, from the last release's stack and from this one's.

CloudFormation changes a function's layers and its code in separate calls, while the emulator does
both at once. So these tests also make each half of that change themselves, and play on in between.
"""

import io
import os
import re
import subprocess
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from urllib.request import urlopen

import aiohttp
import pytest

from scripts.reopen import run_guard
from tacit_local.aws.template import template
from tacit_local.failure import Failure
from tacit_local.paths import ROOT, app_dir
from testkit.waiting import wait_until
from tests.deploy.rehearsal.stacks import FUNCTIONS, deploy, live, resources
from tests.support.sockets import Socket

RELEASE = re.search(r"^RELEASE := (\w+)", (ROOT / "Makefile").read_text(), re.M)[1]


class Game:
    """Ann against a bot, while Ben comes and goes."""

    def __init__(self, stack, ann):
        self.stack, self.ann, self._ben = stack, ann, "ben" * 8
        ann.ask("create", game="tower", name="Ann", bots=1, strength="easy")
        self._ask("start")

    def call_every_function(self):
        with Socket(self.stack.outputs()["SocketUrl"], self._ben, self.ann.table) as ben:
            assert ben.ask("join", name="Ben")["type"] == "done", ben.frames[-1]
            self._wait(lambda update: [w.get("away") for w in update.get("watchers", [])] == [None])
        self._wait(lambda update: update["watchers"][0].get("away"))
        self._wait(_is_anns_turn)
        if "outcome" in self.ann.update["match"]:
            self._ask("start")
        else:
            assert self.ann.move(*self.ann.update["match"]["moves"][0])["type"] == "done"
        self._wait(_is_anns_turn)
        assert not run_guard(self.stack).resting
        assert [f for f in self.ann.frames if f.get("type") in (None, "refused")] == []

    def play_through(self, deploying):
        rounds = 0
        with ThreadPoolExecutor(1) as pool:
            deployed = pool.submit(deploying)
            while not deployed.done():
                self.call_every_function()
                rounds += 1
        deployed.result()
        assert rounds > 1
        self.call_every_function()

    def _ask(self, kind, **fields):
        assert self.ann.ask(kind, **fields)["type"] != "refused", self.ann.frames[-1]

    def _wait(self, happened):
        """With heartbeats, as a phone does."""

        def beat():
            time.sleep(0.2)
            self._ask("ping", version=self.ann.version)

        wait_until(lambda: happened(self.ann.update), lambda: self.ann.update, beat)


def _is_anns_turn(update):
    return update["match"].get("moves") or "outcome" in update["match"]


@contextmanager
def game_on(stack):
    with Socket(stack.outputs()["SocketUrl"]) as ann:
        yield Game(stack, ann)


@contextmanager
def halfway(stack, layers=None, code=None):
    """Each function with only its layers replaced, or only its code."""
    client, names, undo = stack.session.client("lambda"), resources(stack), []
    for function in FUNCTIONS:
        name = {"FunctionName": names[f"{function}Function"]}
        found = client.get_function(**name)
        with urlopen(found["Code"]["Location"]) as package:
            undo.append((name, package.read(), found["Configuration"]))
        if layers:
            # Its settings go in the same call. Those that it has already name this stack's things.
            new, old = layers(function), found["Configuration"]
            settings = new["Environment"]["Variables"] | old["Environment"]["Variables"]
            client.update_function_configuration(
                **name, Layers=_layers(new), Environment={"Variables": settings}
            )
        if code:
            client.update_function_code(**name, ZipFile=_zipped(code(function)))
    try:
        yield
    finally:
        for name, package, old in undo:
            client.update_function_code(**name, ZipFile=package)
            client.update_function_configuration(
                **name, Layers=_layers(old), Environment=old["Environment"]
            )


def _layers(configuration):
    return [layer["Arn"] for layer in configuration["Layers"]]


def _zipped(source):
    with zipfile.ZipFile(package := io.BytesIO(), "w") as archive:
        archive.writestr("app.py", source)
    return package.getvalue()


def needs_newer_layers(_):
    return "from tacit_aws.next_release import handler"


@pytest.fixture(scope="module")
def current(ministack):
    return deploy("current")


@pytest.fixture(scope="module")
def released(ministack, tmp_path_factory):
    """By that release's own Makefile and scripts, with this checkout's libraries and app."""
    source = tmp_path_factory.mktemp("released")
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
    subprocess.run(["tar", "-x", "-C", source], input=archive, check=True)
    (source / "build").symlink_to(ROOT / "build")  # Where SAM is already installed.
    path = os.pathsep.join(str(source / part) for part in ("layers/core", "layers/aws", "local"))
    return deploy("released", cwd=source, PYTHONPATH=path, TACIT_APP_DIR=str(app_dir()))


def test_without_an_alias_a_half_made_change_fails_calls(released):
    """The control: it shows that the tests below can fail."""
    with game_on(released) as game, halfway(released, code=needs_newer_layers):
        with pytest.raises(aiohttp.WSServerHandshakeError):
            game.call_every_function()
        with pytest.raises(Failure, match="next_release"):
            run_guard(released)


def test_the_upgrade_from_the_last_release_fails_no_call(released, current):
    """Its routes call no alias, so its handlers and ours must each run on the other's layers."""
    before = resources(released)

    def our_code(function):
        folder = template().properties(f"{function}Function")["CodeUri"]
        return (ROOT / folder / "app.py").read_text()

    with game_on(released) as game:
        with halfway(released, code=our_code):
            game.call_every_function()
        with halfway(released, layers=lambda function: live(current, function)):
            game.call_every_function()
    # Another table, since the old code is back and cannot read one that ours has saved.
    with game_on(released) as game:
        game.play_through(lambda: deploy("released"))

    # The same functions, so the month's spending is still counted, and one trigger, not two.
    after = resources(released)
    replaced = {name for name in before if after.get(name) != before[name]}
    assert [name for name in replaced if not re.search("Layer|Permission", name)] == []
    assert callers(released) == {f"{after[f'{f}Function']}:live" for f in FUNCTIONS}


def callers(stack):
    """What the routes, the queue, the schedule and make reopen call."""
    client, names = stack.session.client, resources(stack)
    routes = client("apigatewayv2").get_integrations(ApiId=names["Socket"])["Items"]
    trigger = client("lambda").get_event_source_mapping(UUID=names["WakeFunctionWake"])
    targets = client("events").list_targets_by_rule(Rule=names["GuardFunctionCheck"])["Targets"]
    arns = [route["IntegrationUri"] for route in routes] + [target["Arn"] for target in targets]
    arns += [trigger["FunctionArn"], stack.outputs()["GuardFunction"]]
    return {re.search(r":function:([^/]+)", arn)[1] for arn in arns}


def test_a_half_made_change_reaches_no_caller(current):
    with game_on(current) as game:
        with halfway(current, code=needs_newer_layers):
            game.call_every_function()
        with halfway(current, layers=lambda function: live(current, function) | {"Layers": []}):
            game.call_every_function()


def test_a_new_layer_alone_reaches_every_alias_during_a_game(current, checkout):
    before = {function: _layers(live(current, function)) for function in FUNCTIONS}
    with (checkout / "layers" / "core" / "tacit" / "__init__.py").open("a") as core:
        core.write("# The next release.\n")
    (checkout / "build").symlink_to(ROOT / "build")
    with game_on(current) as game:
        game.play_through(lambda: deploy("current", cwd=checkout))
    for function in FUNCTIONS:
        (new,) = set(_layers(live(current, function))) - set(before[function])
        assert ":current-core:" in new
