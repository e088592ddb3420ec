"""A notice from the notifier to a push service on loopback, which verifies and decrypts it."""

import json
import shutil
import socket
from dataclasses import replace
from unittest.mock import patch

import pytest

from tacit.ports import Pushed, Unavailable
from tacit.protocol.frames import News
from tacit.push import Notice, Subscription
from tacit_aws.push import notifier, sealing
from tacit_aws.push.keys import new_key, public_file
from tacit_aws.push.notifier import WebPush
from tacit_local.cli import main
from tacit_local.sqlite_store import FILE_NAME
from testkit.push_service import diverted, push_service
from testkit.waiting import PATIENCE_S
from tests.support.pushing import PushingServer

KEY, CONTACT = new_key(), "https://tacit.example.org"
NOTICE = Notice("turn", "BCDFG", "Link-O", ("Zoë 🎲", '"<b>'), receipt=7)


@pytest.fixture(autouse=True)
def service(tmp_path):
    with push_service(tmp_path) as running, diverted(running.server_port, running.authority):
        yield running


@pytest.fixture
def phone(service):
    return Subscription(**service.subscribe(json.loads(public_file(KEY))["key"]))


def failure(why, host="fcm.googleapis.com", wait=None):
    return Pushed(faults=(f"{host}: {why}",), later=() if wait is None else ((7, wait),))


def push(*subscriptions, key=lambda: KEY):
    return WebPush(key, CONTACT).push([(to, NOTICE) for to in subscriptions])


@pytest.mark.parametrize("padded", [False, True])
def test_a_notice_arrives_signed_and_can_be_read_by_its_phone(service, phone, padded):
    if padded:
        phone = replace(phone, p256dh=phone.p256dh + "=", auth=phone.auth + "==")
    assert push(phone) == Pushed()
    received = service.received.get_nowait()
    assert json.loads(received.text) == {
        "kind": "turn",
        "table": "BCDFG",
        "game": "Link-O",
        "others": ["Zoë 🎲", '"<b>'],
    }
    assert (received.endpoint, received.claims["sub"]) == (phone.endpoint, CONTACT)


def test_a_call_to_the_table_is_held_for_hours_and_a_turn_for_a_week(service, phone):
    call = replace(NOTICE, kind="news", news=News(1, "called", "link-o", "Ana"))
    for notice in (call, NOTICE):
        WebPush(lambda: KEY, CONTACT).push([(phone, notice)])
    assert [service.received.get_nowait().kept_s / 3600 for _ in range(2)] == [6, 7 * 24]


def test_the_service_takes_no_other_key_and_the_phone_reads_no_other_secret(service, phone):
    assert push(phone, key=new_key).faults
    assert push(replace(phone, auth="A" * 22)) == Pushed()
    assert (service.requests, service.received.qsize()) == (2, 0)


@pytest.mark.parametrize("status", [404, 410])
def test_a_subscription_that_the_service_has_lost_is_gone(service, phone, status):
    service.answers = [status]
    assert push(phone) == Pushed(gone={phone})


@pytest.mark.parametrize("status", [301, 307, 308, 400, 403, 413])
def test_a_redirect_or_a_refusal_is_a_failure_and_is_not_followed_up(service, phone, status):
    service.answers = [status]
    assert (push(phone), service.requests) == (failure(status), 1)


@pytest.mark.parametrize(
    ("status", "after", "wait"),
    [
        (429, None, 0),
        (500, None, 0),
        (429, "120", 120_000),
        (503, "Thu, 01 Jan 1970 00:05:00 GMT", 240_000),
        (503, "Thu, 01 Jan 1970 00:00:01 GMT", 0),
        (503, "soon", 0),
        (503, "-5", 0),
    ],
)
def test_a_service_that_is_busy_or_down_is_left_for_later(service, phone, status, after, wait):
    service.answers, service.retry_after = [status], after
    with patch.object(notifier, "now_ms", lambda: 60_000):
        assert (push(phone), service.requests) == (failure(status, wait=wait), 1)


def test_a_service_that_cannot_be_reached_is_left_for_later(service, phone):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with diverted(deaf.getsockname()[1], service.authority):
            assert push(phone) == failure("ConnectionRefusedError", wait=0)


def test_a_topic_is_one_tables_for_one_phone_and_follows_only_from_its_secret(service, phone):
    def topic(to, **notice):
        assert WebPush(lambda: KEY, CONTACT).push([(to, replace(NOTICE, **notice))]) == Pushed()
        return service.received.get_nowait().topic

    other = Subscription(**service.subscribe(json.loads(public_file(KEY))["key"]))
    first = topic(phone)
    assert (len(first), topic(phone, kind="result", receipt=8)) == (32, first)
    assert len({first, topic(phone, table="HJKMN"), topic(other)}) == 3
    assert sealing.topic(NOTICE.table, replace(other, auth=phone.auth)) == first


@pytest.mark.parametrize(
    ("host", "public"),
    [
        ("tacit.example.org", "tacit.example.org"),
        ("Tacit.Example.org.", "tacit.example.org"),
        *(
            (host, None)
            for host in (
                *("", "localhost", "laptop", "127.0.0.1", "192.168.1.20", "::1", "[::1]"),
                *("pi.local", "pi.lan", "pi.home.arpa", "tacit.localhost", "tacit.invalid"),
            )
        ),
    ],
)
def test_the_sender_is_always_named_by_a_public_domain(service, phone, host, public):
    assert WebPush(lambda: KEY, f"https://{host}").push([(phone, NOTICE)]) == Pushed()
    sender = service.received.get_nowait().claims["sub"]
    assert sender == (f"https://{public}" if public else "mailto:nobody@example.com")


def test_a_post_with_no_answer_times_out_and_the_others_arrive(service, phone):
    push(phone)
    service.answers = [None]
    with patch.object(notifier, "TIMEOUT_S", 1.5):
        assert push(phone, phone) == failure("TimeoutError")
    assert (service.requests, service.received.qsize()) == (3, 2)


def test_a_service_without_the_right_certificate_is_told_nothing(service, phone):
    elsewhere = replace(phone, endpoint="https://web.push.apple.com/a")
    assert (push(elsewhere), service.requests) == (
        failure("SSLCertVerificationError", "web.push.apple.com", wait=0),
        0,
    )


@pytest.mark.parametrize(
    "fault",
    [
        {"endpoint": "http://fcm.googleapis.com/a"},
        {"endpoint": "https://fcm.googleapis.com@tacit.invalid/a"},
        {"endpoint": "https://fcm.googleapis.com:8443/a"},
        {"endpoint": "https://fcm.googleapis.com./a"},
        {"endpoint": "https://FCM.googleapis.com/a"},
        {"endpoint": "https://fcm.googleapis.com.tacit.invalid/a"},
        {"endpoint": "https://127.0.0.1/a"},
        {"p256dh": "B" + "A" * 86},
    ],
)
def test_a_stored_subscription_that_is_unfit_is_dropped_with_no_connection(phone, fault):
    unfit = replace(phone, **fault)
    with patch.object(notifier, "connect") as connect:
        assert push(unfit) == Pushed(gone={unfit})
    connect.assert_not_called()


def test_the_key_is_fetched_until_it_comes_and_then_no_more(service, phone):
    keys = [Unavailable(), KEY]

    def fetch():
        if isinstance(key := keys.pop(0), Exception):
            raise key
        return key

    sender = WebPush(fetch, CONTACT)
    ends = [sender.push([(phone, NOTICE)]) for _ in range(3)]
    assert ends == [failure("Unavailable", wait=0), Pushed(), Pushed()]


def away_at_a_table(service, server, connect):
    """Ben has subscribed and hidden the page, and Ana can start."""
    ana = connect(server)
    ben = connect(server, table=ana.ask("create", game="nmbr9", name="Ana", pace="days")["table"])
    ben.ask("join", name="Ben")
    subscription = service.subscribe(server.push_key)
    assert ben.ask("subscribe", **subscription)["type"] == "done"
    ben.ask("ping", version=ben.version, hidden=True)
    return ana, ben, subscription


@pytest.mark.parametrize("flags", [[], pytest.param(["--aws"], marks=pytest.mark.slow)])
def test_tacit_serve_tells_of_a_turn_and_drops_what_is_gone(service, env, connect, flags):
    with PushingServer(service, *flags, env=env) as server:
        ana, ben, subscription = away_at_a_table(service, server, connect)
        ana.ask("start")
        notice = {"kind": "turn", "table": ana.table, "game": "NMBR 9", "others": ["Ana"]}
        assert json.loads(service.received.get(timeout=PATIENCE_S).text) == notice | {"waits": True}

        service.browsers.clear()
        ana.ask("end", match=1)
        ana.ask("start")
        ben.wait(lambda: "match" in ben.update and "subscribed" not in ben.update)
        server.stop()  # So that every handler has logged.
        assert not [part for part in subscription.values() if part[-20:] in server.log]


@pytest.mark.slow
def test_the_key_outlasts_a_restart_and_is_in_a_backup(service, env, connect, tmp_path):
    with PushingServer(service, env=env) as server:
        ana, _, _ = away_at_a_table(service, server, connect)
        key = server.push_key
        server.stop()
        assert server.start().push_key == key
        assert main(["backup", "--data", str(server.data), str(tmp_path / "copy")]) == 0
    shutil.move(tmp_path / "copy", tmp_path / FILE_NAME)
    with PushingServer(service, env=env, data=tmp_path) as restored:
        assert restored.push_key == key
        back = connect(restored, token=ana.token, table=ana.table)
        back.ask("join")
        back.ask("start")
        assert json.loads(service.received.get(timeout=PATIENCE_S).text)["kind"] == "turn"
