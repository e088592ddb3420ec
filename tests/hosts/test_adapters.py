"""The sender, the timer and the logs, on their own."""

import json
from threading import Event
from types import SimpleNamespace

import pytest

from tacit.ports import Delivery
from tacit_aws import telemetry, timer, wakes
from tacit_aws.sender import GatewaySender
from testkit.dynamo import aws_error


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


@pytest.mark.parametrize(("in_ms", "delay_s"), [(-5, 0), (999, 0), (1500, 1), (10**7, 900)])
def test_a_wakes_delay_is_rounded_down_to_what_sqs_takes(in_ms, delay_s):
    sent = {}
    queue = timer.QueueTimer(lambda: SimpleNamespace(send_message=sent.update), "url", lambda: 1000)
    queue.set("BCDFG", 1000 + in_ms)
    assert sent["DelaySeconds"] == delay_s
    assert wakes.read_wake(sent["MessageBody"]) == ("BCDFG", 1000 + in_ms)


@pytest.mark.parametrize(("early_ms", "slept"), [(0, []), (499, [0.5]), (60_000, [])])
def test_a_wake_sleeps_only_the_remainder_of_a_second(early_ms, slept, monkeypatch):
    sleeps = []
    monkeypatch.setattr(wakes, "time", SimpleNamespace(sleep=sleeps.append))
    wakes.sleep_until(early_ms, lambda: 0)
    assert sleeps == slept


def test_a_crash_is_logged_without_the_errors_own_words(monkeypatch):
    logged, hand = [], "41 43"
    monkeypatch.setattr(telemetry.logger, "error", lambda _, **fields: logged.append(fields))
    with pytest.raises(telemetry.Crash) as crash, telemetry.guarded("request-1"):
        raise ValueError(hand)
    assert (logged[0]["error"], logged[0]["request_id"]) == ("ValueError", "request-1")
    assert hand not in json.dumps(logged) + str(crash.value)
    assert crash.value.__suppress_context__
