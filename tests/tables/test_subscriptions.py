"""Which subscriptions a table takes, and how they are kept, renewed and dropped."""

import json
from dataclasses import replace

import pytest

from tacit import limits
from tacit.ports import Pushed
from tacit.service.exchange import Exchange
from testkit.phone import Phone, gather
from testkit.rescue import any_move
from testkit.world import World
from tests.support.notices import (
    A_WHILE,
    HOUR,
    Busy,
    ana_to_move,
    come_back,
    go_dark,
    hide,
    owed_to_ben,
    sent_to_ben,
    subscribed,
    take_turn,
    told,
)
from tests.support.tables import arrive


def test_notices_can_be_turned_off():
    world, ana, ben = ana_to_move()
    assert ben.update["subscribed"]
    ben.ask("unsubscribe")
    assert "subscribed" not in ben.update
    assert ben.subscription["auth"] not in world.store.load(ben.table).text
    ben.close()
    take_turn(ana)
    world.run(A_WHILE)
    assert world.notices == []


def test_a_subscription_is_in_no_frame_and_no_repr():
    world, ana, ben = ana_to_move()
    watcher = arrive(world, ana.table, "Cleo")
    take_turn(ana)
    shown = json.dumps([ana.frames, ben.frames, watcher.frames]) + repr(world.table(ana.table))
    assert not [part for part in ben.subscription.values() if part in shown]
    assert "subscribed" not in watcher.update


@pytest.mark.parametrize(
    ("gone", "failed", "kept"), [(True, 0, False), (False, 1, True)], ids=["gone", "failed"]
)
def test_only_a_subscription_that_is_gone_is_dropped_and_the_game_goes_on(gone, failed, kept):
    world, ana, ben = owed_to_ben()
    world.push = lambda notices: Pushed(
        frozenset(to for to, _ in notices if gone), ("400",) * failed
    )
    report = world.service.wake(ana.table, world.wakes[-1])
    assert report.counts["FailedNotices"] == failed
    come_back(ben)
    assert ("subscribed" in ben.update, ana.update["subscribed"]) == (kept, True)
    assert ben.move(*any_move(ben))["type"] == "done"


def renew_from_afar(phone, **fields):
    errand = Phone(phone.world, phone.name, phone.token)
    errand.table = phone.table
    endpoint = phone.subscription["endpoint"] + "-new"
    answer = errand.ask("subscribe", **phone.subscription | {"endpoint": endpoint} | fields)
    assert errand.update == {}
    errand.close()
    return answer


def told_anew(world):
    return [notice.kind for to, notice in world.notices if to.endpoint.endswith("-new")]


@pytest.mark.parametrize("leave", [lambda p: p.close(), hide, go_dark, lambda p: None])
def test_a_subscription_from_afar_changes_nothing_else_about_its_member(leave):
    world, ana, ben = ana_to_move()
    leave(ben)
    take_turn(ana)
    world.run(2 * HOUR)
    ana.ask("nudge", name="Ben")
    world.run(A_WHILE)

    def the_rest():
        member = world.table(ben.table).members[1]
        return vars(member) | {"device": replace(member.device, subscriber=None, done="")}

    before = the_rest()
    assert renew_from_afar(ben, read=world.table(ben.table).logged)["type"] == "done"
    world.run(A_WHILE)
    assert (the_rest(), told_anew(world)) == (before, [])
    assert world.table(ben.table).members[1].device.subscriber.subscription.endpoint[-4:] == "-new"


def test_a_notice_that_is_owed_goes_to_the_renewed_subscription():
    _, ben = sent_to_ben(world := Busy(0))
    renew_from_afar(ben)
    world.run(HOUR)
    assert (told(ben), told_anew(world)) == ([], ["turn"])


def test_a_turn_that_was_lost_with_a_dead_subscription_is_told_to_the_next():
    ana, ben = sent_to_ben(world := World())
    dead = Pushed(gone=frozenset(to for to, _ in world.notices))
    Exchange(world.service.runtime, "wake").hear_back(ana.table, dead)
    assert world.table(ana.table).members[1].device.subscriber is None
    renew_from_afar(ben)
    world.run(HOUR)
    assert told_anew(world) == ["turn"]


def test_a_subscription_from_afar_needs_the_token_of_a_seat():
    world, ana, _ = ana_to_move()
    watcher, stranger = arrive(world, ana.table, "Cleo"), Phone(world, "Dev")
    stranger.table = ana.table
    codes = [renew_from_afar(phone)["code"] for phone in (watcher, stranger)]
    assert codes == ["not_seated", "not_at_table"]


@pytest.mark.parametrize(
    "endpoint",
    [
        "https://fcm.googleapis.com/fcm/send/a-b_c:APA91",
        "https://jmt17.google.com/fcm/send/a-b_c:APA91",
        "https://updates.push.services.mozilla.com/wpush/v2/gAAAA=",
        "https://web.push.apple.com/QF3x",
        "https://wns2-par02p.notify.windows.com/w/?token=BQYA%2b%3d",
    ],
)
def test_each_known_push_service_is_taken(endpoint):
    (ana,) = gather(World(), 1, "nmbr9")
    assert ana.ask("subscribe", **ana.subscription | {"endpoint": endpoint})["type"] == "done"


@pytest.mark.parametrize(
    "endpoint",
    [
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com@tacit.invalid/a",
        "https://fcm.googleapis.com:443@tacit.invalid/a",
        "https://tacit.invalid@fcm.googleapis.com/a",
        "https://tacit.invalid\\@web.push.apple.com/a",
        "https://tacit.invalid/.push.apple.com/a",
        "https://tacit.invalid#.push.apple.com/a",
        "https://tacit.invalid?.push.apple.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://FCM.googleapis.com/a",
        "https://fcm.googleapis.com./a",
        "https://fcm.googleapis.com.tacit.invalid/a",
        "https://notpush.apple.com/a",
        "https://.push.apple.com/a",
        "https://a.fcm.googleapis.com/a",
        "https://fcm-googleapis.com/a",
        "https://sites.google.com/a",
        "https://web.pu\N{LATIN SMALL LETTER LONG S}h.apple.com/a",
        "https://fcm.googleapis.com/a\n",
        "https://fcm.googleapis.com/a HTTP/1.1\r\nHost: tacit.invalid",
        " https://fcm.googleapis.com/a",
        "https://127.0.0.1/a",
        "",
    ],
)
def test_any_other_address_is_refused_and_not_stored(endpoint):
    (ana,) = gather(world := World(), 1, "nmbr9")
    answer = ana.ask("subscribe", **ana.subscription | {"endpoint": endpoint})
    assert answer["code"] == "unknown_push_service"
    assert world.table(ana.table).members[0].device.subscriber is None


@pytest.mark.parametrize("field", ["endpoint", "p256dh", "auth"])
def test_a_part_that_is_too_long_is_named_and_not_quoted(field):
    (ana,) = gather(World(), 1, "nmbr9")
    long = ana.subscription[field] + "a" * limits.ENDPOINT_LENGTH
    answer = ana.ask("subscribe", **ana.subscription | {field: long})
    assert answer["reason"].startswith(f"{field}:")
    assert ana.subscription[field] not in answer["reason"]


def test_a_table_keeps_no_more_subscriptions_than_seats():
    world, ana, *others = subscribed("fuji-flush", people=8, pace="live")
    newcomer = arrive(world, ana.table, "Ida")
    assert newcomer.ask("subscribe", **newcomer.subscription)["code"] == "not_seated"
    others[-1].ask("sit_out")
    newcomer.ask("sit")
    assert others[-1].update["subscribed"]
    assert newcomer.ask("subscribe", **newcomer.subscription)["type"] == "done"
    kept = [member.name for member in world.table(ana.table).members if member.device.subscriber]
    assert kept == [phone.name for phone in (ana, *others[:-1], newcomer)]
