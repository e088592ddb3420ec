"""The AsyncAPI document is current and valid, and says what the service really takes and sends."""

import json
import subprocess
from itertools import count
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from scripts import asyncapi
from tacit.games.registry import GAME_IDS, find_game
from testkit.evening import COMMANDS, Evening
from testkit.phone import Phone, gather
from testkit.world import World
from tests.support.club import TODAY, club, daily_record, win
from tests.support.tables import arrive, finish, go, news


def faults_in(text):
    parser = ["node", Path(__file__).with_name("validate.mjs")]
    return json.loads(subprocess.check_output(parser, input=text, text=True))


def test_it_is_what_make_generate_writes():
    assert asyncapi.FILE.read_text() == asyncapi.text()


@pytest.mark.slow
def test_asyncapis_own_parser_finds_no_fault_in_it():
    assert faults_in(asyncapi.FILE.read_text()) == []


@pytest.mark.slow
def test_that_parser_would_notice_a_fault():
    broken = asyncapi.FILE.read_text().replace("type: integer", "type: whole", 1)
    assert faults_in(broken) != []


class Contract:
    """Clients are to allow fields that it does not name. Here those are faults."""

    def __init__(self):
        self.document = yaml.load(asyncapi.FILE.read_text(), yaml.CSafeLoader)
        self.messages = self.document["channels"]["socket"]["messages"]
        for schema in self.document["components"]["schemas"].values():
            if "properties" in schema:
                schema["additionalProperties"] = False
        self._validator = Draft7Validator(self.document)

    def faults(self, message):
        payload = self._validator.evolve(schema=self.messages[message["type"]]["payload"])
        return [f"{fault.json_path}: {fault.message}" for fault in payload.iter_errors(message)]

    def answers(self, kind):
        replies = self.document["operations"][kind]["reply"]["messages"]
        return [each["$ref"].rpartition("/")[2] for each in replies]

    def check(self, traffic):
        """Gives the types that were seen. A command that was refused need not be well formed."""
        commands = {(socket, each["id"]): each for socket, each in traffic.commands}
        held = {}
        for socket, frame in traffic.frames:
            held[shape(frame)] = frame
            if "id" in frame and frame["type"] != "refused":
                command = commands[socket, frame["id"]]
                assert frame["type"] in self.answers(command["type"])
                held[shape(command)] = command
        for message in held.values():
            assert self.faults(message) == [], message
        return {message["type"] for message in held.values()}


def shape(data, key=None):
    """Messages that differ only in numbers, names or the length of a list are checked once."""
    if isinstance(data, dict):
        return frozenset((key, shape(value, key)) for key, value in data.items())
    if isinstance(data, list):
        return frozenset(map(shape, data))
    return type(data) if isinstance(data, int) or key in ("id", "token", "name") else data


class Traffic:
    def __init__(self):
        self.commands, self.frames = [], []


@pytest.fixture(scope="module")
def contract():
    return Contract()


@pytest.fixture
def traffic(monkeypatch):
    """The text that crosses any World's sockets."""
    heard, receive, send = Traffic(), World.receive, World.send

    def receiving(world, socket, text, *rest):
        heard.commands.append(((world, socket), json.loads(text)))
        receive(world, socket, text, *rest)

    def sending(world, posts):
        heard.frames += [((world, socket), json.loads(text)) for socket, text in posts]
        return send(world, posts)

    monkeypatch.setattr(World, "receive", receiving)
    monkeypatch.setattr(World, "send", sending)
    return heard


@pytest.mark.parametrize(
    ("game", "mode"), [(game, mode) for game in GAME_IDS for mode in find_game(game).info.modes]
)
def test_a_whole_game_with_a_stand_in_and_a_display_keeps_to_it(contract, traffic, game, mode):
    world, bots = World(), max(find_game(game).info.min_seats - 2, 0)
    ana, ben = gather(world, 2, game, bots=bots, mode=mode)
    arrive(world, ana.table, "Screen", display=True)
    ana.ask("start")
    go(ben)
    assert ana.ask("stand_in", name="Ben")["type"] == "done"
    finish(ana)
    news(ben)
    ana.ask("get_record")
    assert contract.check(traffic) >= {"move", "update", "news", "record"}


@pytest.mark.slow
def test_every_command_and_frame_keeps_to_it(contract, traffic):
    accepted, seeds = set(), count()
    while accepted != set(COMMANDS):
        evening = Evening(next(seeds))
        evening.run(60)
        accepted |= set(evening.done)
    world, ana, ben = club(2)
    win(ana, ben)
    ana.ask("daily", game="nmbr9", deck=TODAY, record=daily_record()[0])
    for kind in ("adjourn", "get_book", "get_evenings"):
        ana.ask(kind)
    Phone(world, "Zed").ask("get_par", game="nmbr9", deck=TODAY)
    assert contract.check(traffic) == set(contract.messages)


@pytest.mark.parametrize(
    "change", [{"view": {}}, {"moves": [["place", 0, 0, 0]]}, {"events": [{}]}, {"secret": 1}]
)
def test_an_update_that_is_not_of_its_game_breaks_it(contract, change):
    ana, _ = gather(World(), 2, "tower")
    ana.ask("start")
    assert contract.faults(ana.update) == []
    assert contract.faults(ana.update | {"match": ana.match | change}) != []
