"""The sender, the timer and the logs, on their own."""

import json
from threading import Event
from types import SimpleNamespace

import pytest

from tacit.ports import Delivery
from tacit_aws import telemetry, timer, wakes
from tacit_aws.sender import GatewaySender
from testkit.cloud import Cloud
from testkit.dynamo import aws_error
from testkit.phone import gather


def test_one_stuck_socket_delays_no_other_and_each_keeps_its_order():
    posted, others_done = [], Event()

    def post_to_connection(ConnectionId, Data):
        if ConnectionId == "stuck":
            assert others_done.wait(30)
        if ConnectionId in ("gone", "full"):
            raise aws_error("Error", 410 if ConnectionId == "gone" else 429)
        posted.append(Data)
        if Data == b"second":
            others_done.set()

    sender = GatewaySender(SimpleNamespace(post_to_connection=post_to_connection))
    posts = [("stuck", "last"), ("gone", "x"), ("full", "x"), ("ok", "first"), ("ok", "second")]
    assert sender.send(posts) == Delivery(frozenset(["gone"]), 1)
    assert posted == [b"first", b"second", b"last"]


@pytest.mark.parametrize(
    ("in_ms", "delay_s"), [(-5, 0), (0, 0), (1, 1), (1000, 1), (1500, 2), (10**7, 900)]
)
def test_a_wakes_delay_is_rounded_up_to_what_sqs_takes(in_ms, delay_s):
    sent = {}
    queue = timer.QueueTimer(SimpleNamespace(send_message=sent.update), "url", lambda: 1000)
    queue.set("BCDFG", 1000 + in_ms)
    assert sent["DelaySeconds"] == delay_s
    assert wakes.read_wake(sent["MessageBody"]) == ("BCDFG", 1000 + in_ms)


@pytest.mark.parametrize(("game", "bots"), [("the-mind", 3), ("fuji-flush", 2)])
def test_each_wake_for_a_bot_comes_once_within_a_second_and_waits_for_nothing(
    game, bots, monkeypatch
):
    cloud, lateness = Cloud(seed=1), []
    wake = cloud.service.wake

    def noting(code, due):
        lateness.append(cloud.clock() - due)
        return wake(code, due)

    monkeypatch.setattr(cloud.service, "wake", noting)
    monkeypatch.setattr("time.sleep", pytest.fail)
    with cloud.running():
        (ana,) = gather(cloud, 1, game, bots=bots)
        ana.start_heartbeat()
        ana.ask("start")
        while len(lateness) < 6:
            cloud.run(3000)
            if ana.moves and ana.moves[0][0] != "propose":
                ana.move(*ana.moves[0])
    assert 0 <= min(lateness) < max(lateness) <= 1000


def test_a_crash_is_logged_without_the_errors_own_words(monkeypatch):
    logged, hand = [], "41 43"
    monkeypatch.setattr(telemetry.logger, "error", lambda _, **fields: logged.append(fields))
    with pytest.raises(telemetry.Crash) as crash, telemetry.guarded("request-1"):
        raise ValueError(hand)
    assert (logged[0]["error"], logged[0]["request_id"]) == ("ValueError", "request-1")
    assert hand not in json.dumps(logged) + str(crash.value)
    assert crash.value.__suppress_context__
