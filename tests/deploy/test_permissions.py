"""The calls that each real handler makes in a whole game, against its role in the template."""

import json
import os
import secrets
from collections import defaultdict
from dataclasses import replace
from random import Random

import boto3
import pytest
from botocore.awsrequest import AWSResponse

from tacit import limits
from tacit.service import Service
from tacit_aws import wiring
from tacit_aws.push.keys import new_key, public_file
from tacit_local.aws.events import Caller, queue_event
from tacit_local.aws.moto_stack import create_stack, moto_server, store_push_key
from tacit_local.aws.template import template
from testkit.push_service import diverted, push_service
from tests.deploy.roles import LOGGING, allows, granted

# The guard takes no part in a game. ceiling/test_role.py holds it to its role.
FUNCTIONS = sorted(set(template().names_of("AWS::Serverless::Function")) - {"GuardFunction"})
PUSH_KEY = new_key()
POLLING = {
    (f"sqs:{action}", "queue/roles")
    for action in ("ReceiveMessage", "DeleteMessage", "GetQueueAttributes")
}


class Cloud:
    """Runs the handlers one at a time on moto, by a clock of its own, and notes their calls."""

    def __init__(self):
        self.now = 1_800_000_000_000
        self.calls = defaultdict(set)
        self.updates = {}
        self.wakes = []
        self._running = None
        self.functions = template().functions(Service(self._runtime()))

    def _runtime(self):
        settings = create_stack(template(), boto3.Session(), "roles")
        settings["CONNECTIONS_URL"] = f"{os.environ['AWS_ENDPOINT_URL']}/live"
        settings |= store_push_key(boto3.Session(), PUSH_KEY, "https://tacit.invalid", "roles")
        session = boto3.Session()
        session.events.register("provide-client-params", self._note)
        session.events.register("before-call.apigatewaymanagementapi", self._post)
        runtime = wiring.aws_runtime(wiring.Settings.model_validate(settings), session)

        def solve(puzzle):
            self.now += 100  # Only a thought that takes time is counted.
            return runtime.solve(puzzle)

        return replace(runtime, rng=Random(1), clock=lambda: self.now, solve=solve)

    def route(self, name, event):
        self._invoke(getattr(self.functions, name), event)

    def pass_time(self, ms):
        self.now += ms
        while due := [body for body in self.wakes if json.loads(body)["due"] <= self.now]:
            self.wakes.remove(due[0])
            self._invoke(self.functions.wake, queue_event(due[0]))

    def _invoke(self, function, event):
        self._running = self.calls[function.name]
        function.invoke(event)

    def _note(self, params, model, **_):
        service = model.service_model.service_name
        if service == "dynamodb":
            self._running.add((f"dynamodb:{model.name}", f"table/{params['TableName']}"))
        elif service == "sqs":
            self._running.add((f"sqs:{model.name}", f"queue/{params['QueueUrl'].split('/')[-1]}"))
            self.wakes.append(params["MessageBody"])
        elif service == "ssm":
            parameter = f"arn:aws:ssm:us-east-1:123456789012:parameter{params['Name']}"
            self._running.add((f"ssm:{model.name}", parameter))
        else:
            assert service == "apigatewaymanagementapi"

    def _post(self, params, **_):
        path = params["url_path"]
        api = "arn:aws:execute-api:us-east-1:123456789012:api"
        self._running.add(("execute-api:ManageConnections", f"{api}/live/{params['method']}{path}"))
        frame = json.loads(params["body"])
        assert frame["type"] != "refused" or frame["code"] == "no_table", frame
        if frame["type"] == "update":
            self.updates[path.split("/")[-1]] = frame
        return AWSResponse(params["url"], 200, {}, None), {}


class Phone:
    def __init__(self, cloud):
        self._cloud, self._token = cloud, secrets.token_urlsafe(18)
        self.connect()

    def connect(self):
        self._caller = Caller(secrets.token_hex(6), "192.0.2.1", self._cloud.now)
        self._cloud.route("connect", self._caller.connect({}))

    def disconnect(self):
        self._cloud.route("disconnect", self._caller.disconnect(1001, self._cloud.now))

    @property
    def update(self):
        return self._cloud.updates[self._caller.connection]

    def send(self, kind, **fields):
        command = {"v": 1, "type": kind, "id": secrets.token_hex(6), "token": self._token, **fields}
        if kind not in ("create", "join"):
            command["table"] = self.update["table"]
        event = self._caller.message("$default", json.dumps(command), self._cloud.now)
        self._cloud.route("command", event)

    def act(self):
        """Play with no patience at all, so that the game is soon lost."""
        self.send("ping", version=self.update["version"])
        match = self.update["match"]
        if match["view"].get("go_at", 0) < self._cloud.now:
            for move in match.get("moves", [])[:1]:
                if move[0] in ("ready", "play", "vote"):
                    self.send("move", match=match["number"], turn=match["turn"], move=move)


def play_whole_game(cloud):
    ann, ben = Phone(cloud), Phone(cloud)
    ann.send("create", game="the-mind", name="Ann")
    code = ann.update["table"]
    ben.send("join", table=code[::-1] if code != code[::-1] else "BCDFG", name="Ben")
    ben.send("join", table=code, name="Ben")
    ann.send("add_bot")
    ann.send("add_bot")
    ann.send("start")
    while ann.update["match"]["view"]["phase"] != "playing":
        cloud.pass_time(1000)
        ann.act()
        ben.act()
    ben.disconnect()
    ben.connect()
    ben.send("join", table=code)
    for _ in range(300):
        if "outcome" in ann.update["match"]:
            break
        cloud.pass_time(4000)
        ann.act()
        ben.act()
    assert "outcome" in ann.update["match"]
    ann.send("get_record")
    ann.disconnect()
    ben.disconnect()


def be_told_of_a_turn(cloud, service):
    ann, ben = Phone(cloud), Phone(cloud)
    ann.send("create", game="nmbr9", name="Ann", pace="days")
    ben.send("join", table=ann.update["table"], name="Ben")
    ben.send("subscribe", **service.subscribe(json.loads(public_file(PUSH_KEY))["key"]))
    ben.disconnect()
    ann.send("start")
    cloud.pass_time(1000)
    assert service.received.qsize() == 1


def let_a_hard_bot_think(cloud):
    ann = Phone(cloud)
    ann.send("create", game="nmbr9", name="Ann", bots=1, strength="hard")
    ann.send("start")
    started = ann.update["version"]
    cloud.pass_time(5000)
    assert ann.update["version"] > started


def call_a_member_who_has_gone_home(cloud):
    """Each handler may be the one to find that somebody has, and so to replace the roll."""
    ann, ben, cleo = Phone(cloud), Phone(cloud), Phone(cloud)
    ann.send("create", game="tower", name="Ann")
    ann.send("configure", title="Club")
    for phone, name in ((ben, "Ben"), (cleo, "Cleo")):
        phone.send("join", table=ann.update["table"], name=name)
        phone.disconnect()
        cloud.pass_time(60_000)
    cloud.pass_time(limits.GONE_HOME_MS - 90_000)
    ann.send("call")
    cloud.pass_time(60_000)
    ben.connect()
    ben.send("join", table=ann.update["table"])


@pytest.fixture(scope="module")
def calls(tmp_path_factory):
    with (
        moto_server(),
        push_service(tmp_path_factory.mktemp("push")) as service,
        diverted(service.server_port, service.authority),
    ):
        play_whole_game(cloud := Cloud())
        be_told_of_a_turn(cloud, service)
        let_a_hard_bot_think(cloud)
        call_a_member_who_has_gone_home(cloud)
    assert set(cloud.calls) == set(FUNCTIONS)
    return cloud.calls


@pytest.mark.parametrize("function", FUNCTIONS)
def test_every_call_is_granted(calls, function):
    grants = granted(function)
    assert {call for call in calls[function] if not any(allows(g, call) for g in grants)} == set()


@pytest.mark.parametrize("function", FUNCTIONS)
def test_every_grant_is_used_by_the_handler_or_by_lambda(calls, function):
    unused = {g for g in granted(function) if not any(allows(g, call) for call in calls[function])}
    polls = function == "WakeFunction"
    assert unused == LOGGING | (POLLING if polls else set())
