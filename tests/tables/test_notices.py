"""Who is told what, and when. tests/runtimes/test_push.py follows a notice from here on."""

import json
from dataclasses import replace
from itertools import pairwise

import pytest

from tacit import limits
from tacit.ports import Conflict, Pushed
from tacit.push import Notice
from tacit.service import Service
from tacit.service.exchange import Exchange
from testkit.phone import Phone, gather
from testkit.rescue import any_move
from testkit.world import World
from tests.support.games import TURN_GAMES, seats_for
from tests.support.tables import arrive

A_WHILE = 60_000
HOUR = 3_600_000


def subscribed(game="link-o", people=2, world=None, **create):
    world = world or World()
    phones = gather(world, people, game, **{"pace": "days"} | create)
    for phone in phones:
        assert phone.ask("subscribe", **phone.subscription)["type"] == "done"
    world.run(1000)
    return world, *phones


def told(phone):
    endpoint = phone.subscription["endpoint"]
    return [notice.kind for to, notice in phone.world.notices if to.endpoint == endpoint]


def come_back(phone):
    phone.connect()
    phone.ask("join")
    phone.world.run(1000)


def take_turn(phone):
    seat = phone.update["seat"]
    while seat in phone.match.get("awaited", ()):
        assert phone.move(*any_move(phone))["type"] == "done"


def ana_to_move(**how):
    world, ana, ben = subscribed(**how)
    ana.start_heartbeat()
    ana.ask("start")
    world.run(1000)
    assert ana.match["awaited"] == [0]
    return world, ana, ben


def hide(phone):
    phone.hidden = True
    phone.start_heartbeat()


def go_dark(phone):
    phone.silent = True


@pytest.mark.parametrize(
    "leave", [lambda p: p.close(), lambda p: p.close(noticed=False), hide, go_dark]
)
def test_someone_who_has_gone_in_any_way_is_told_once_of_their_turn(leave):
    world, ana, ben = ana_to_move()
    leave(ben)
    world.run(1000)
    take_turn(ana)
    ana.close()
    world.run(10 * A_WHILE)
    assert told(ana) == []
    assert [notice for _, notice in world.notices] == [
        Notice("turn", ana.table, "Link-O", ("Ana",), waits=True)
    ]


@pytest.mark.parametrize("then", [lambda p: p.start_heartbeat(), lambda p: p.close(), hide])
def test_nothing_is_owed_to_someone_who_was_looking_when_the_turn_came(then):
    world, ana, ben = ana_to_move()
    take_turn(ana)
    world.run(2000)
    then(ben)
    world.run(10 * A_WHILE)
    assert world.notices == []


def test_a_phone_that_goes_dark_after_it_saw_the_turn_is_not_told():
    world, ana, ben = ana_to_move()
    take_turn(ana)
    world.run(1)
    ben.wait(ben.ping())
    go_dark(ben)
    world.now += A_WHILE  # So the wake comes late, and finds him silent.
    world.run(A_WHILE)
    assert world.notices == []


class Held(World):
    """Its wakes come only when a test runs them."""

    def set(self, code, due):
        self.wakes.append(due)


def owed_to_ben():
    world, ana, ben = ana_to_move(world=Held())
    ben.close()
    take_turn(ana)
    return world, ana, ben


def test_a_move_sends_nothing_and_a_repeated_wake_sends_no_more():
    world, ana, ben = owed_to_ben()
    assert world.notices == []
    for _ in range(3):
        world.wake(ana.table, world.wakes[-1])
    assert told(ben) == ["turn"]


def test_someone_who_returns_before_the_wake_is_not_told():
    world, ana, ben = owed_to_ben()
    come_back(ben)
    world.wake(ana.table, world.wakes[-1])
    assert world.notices == []


def test_a_heartbeat_replaces_a_notices_lost_wake():
    world, ana, ben = owed_to_ben()
    lost = world.wakes[-1]
    world.run(limits.HEARTBEAT_MS + 3000)
    assert world.wakes[-1] > lost
    world.wake(ana.table, world.wakes[-1])
    assert told(ben) == ["turn"]


def before_the_next_save(world, action):
    save = world.store.save

    def once(code, stored):
        world.store.save = save
        action(code, stored)
        save(code, stored)

    world.store.save = once


def test_two_copies_of_a_wake_at_one_instant_send_one_notice():
    world, ana, ben = owed_to_ben()
    due = world.wakes[-1]
    before_the_next_save(world, lambda *_: world.wake(ana.table, due))
    world.wake(ana.table, due)
    assert told(ben) == ["turn"]


def test_a_wake_whose_write_is_retried_sends_one_notice():
    world, ana, ben = owed_to_ben()

    def applied_and_repeated(code, stored):
        world.store.save(code, stored)
        raise Conflict(stored)

    before_the_next_save(world, applied_and_repeated)
    world.wake(ana.table, world.wakes[-1])
    assert told(ben) == ["turn"]


def test_a_wake_that_loses_a_race_sends_one_notice():
    world, ana, ben = owed_to_ben()
    before_the_next_save(world, lambda *_: ana.ask("lock", locked=True))
    world.wake(ana.table, world.wakes[-1])
    assert told(ben) == ["turn"]


@pytest.mark.parametrize("game", TURN_GAMES)
def test_a_whole_game_by_visits_brings_a_notice_for_each_visit_and_the_result(game):
    world, *phones = subscribed(game, people=seats_for(game, 3))
    code, expected = phones[0].table, {phone: [] for phone in phones}
    for phone in phones[1:]:
        phone.close()
    phones[0].ask("start")
    present = phones[0]
    for _ in range(1000):
        while (seat := present.update["seat"]) in (table := world.table(code)).awaited:
            view = table.game.view(table.match.live.state, seat)
            assert present.move(*table.game.bot(view, world.rng))["type"] == "done"
        present.close()
        world.run(A_WHILE)
        if table.outcome:
            break
        present = phones[table.awaited[0]]
        expected[present].append("turn")
        come_back(present)
    for phone in phones:
        assert told(phone) == expected[phone] + ([] if phone is present else ["result"])
    assert all(told(phone) for phone in phones[1:])


def test_a_turn_that_a_bot_passes_on_is_told_with_nobody_there():
    world, ana = subscribed("tower", people=1, bots=2)
    ana.ask("start")
    take_turn(ana)
    ana.close()
    world.run(A_WHILE)
    assert [notice for _, notice in world.notices] == [
        Notice("turn", ana.table, "Tower Climb", (), waits=True)
    ]


def test_a_nudge_brings_a_notice_of_its_own():
    world, ana, ben = ana_to_move()
    ben.close()
    take_turn(ana)
    world.run(limits.SLOW_NUDGE_AFTER_MS)
    assert [ana.ask("nudge", name="Ben").get("key") for _ in range(2)] == [None, "nudged"]
    world.run(A_WHILE)
    assert told(ben) == ["turn", "nudge"]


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


class Busy(World):
    """Its push service turns away one notice for each of `waits`, and asks for that wait."""

    def __init__(self, *waits):
        super().__init__()
        self.waits, self.tried = list(waits), []

    def push(self, notices):
        self.tried.append(self.now)
        if self.waits:
            return Pushed(later=((notices[0][1].receipt, self.waits.pop(0)),))
        return super().push(notices)


def sent_to_ben(world):
    _, ana, ben = ana_to_move(world=world)
    ben.close()
    world.run(1000)
    take_turn(ana)
    ana.close()
    world.run(1000)
    return ana, ben


@pytest.mark.parametrize(
    ("asked", "seconds", "arrived"),
    [
        ([0], [30], ["turn"]),
        ([90_000, 1000], [90, 120], ["turn"]),
        ([10**30], [3600], ["turn"]),
        ([0] * 9, [30, 120, 600, 3600], []),
    ],
)
def test_a_notice_that_is_turned_away_is_tried_again_after_growing_waits(asked, seconds, arrived):
    ana, ben = sent_to_ben(world := Busy(*asked))
    world.run(20 * HOUR)
    assert [round((b - a) / 1000) for a, b in pairwise(world.tried)] == seconds
    assert (told(ben), world.table(ana.table).due) == (arrived, None)


def look_in(ana, ben):
    come_back(ben)
    ben.close()


def end_the_game(ana, ben):
    come_back(ana)
    ana.ask("resign", match=1)


def play_a_round(ana, ben):
    for phone in ben, ana:
        come_back(phone)
        take_turn(phone)
        phone.close()
        phone.world.run(1000)


@pytest.mark.parametrize("answer", ["at once", "late"])
@pytest.mark.parametrize(
    ("meanwhile", "sent"),
    [
        (lambda *_: None, ["turn"]),
        (look_in, []),
        (end_the_game, ["result"]),
        (play_a_round, ["turn"]),
    ],
    ids=["nothing", "seen", "stale", "superseded by its like"],
)
def test_a_notice_is_tried_again_only_while_it_is_still_the_one_owed(answer, meanwhile, sent):
    ana, ben = sent_to_ben(world := Busy(0) if answer == "at once" else World())
    unanswered, world.notices = world.notices, []
    meanwhile(ana, ben)
    world.run(1000)
    for _, notice in unanswered * 2:
        pushed = Pushed(later=((notice.receipt, 0),))
        Exchange(world.service.runtime, "wake").hear_back(ana.table, pushed)
    world.run(2 * HOUR)
    assert told(ben) == sent


@pytest.mark.parametrize("failures", [0, 2])
def test_someone_who_is_removed_is_told_in_the_end_and_then_forgotten(failures):
    world, ana, ben = subscribed(world=Busy(*[0] * failures))
    ben.close()
    world.run(1000)
    ana.ask("remove", name="Ben")
    world.run(HOUR)
    assert told(ben) == ["news"]
    assert ben.subscription["auth"] not in world.store.load(ana.table).text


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


def test_a_host_without_a_notifier_plays_on():
    world, ana, _ = owed_to_ben()
    Service(replace(world.service.runtime, notifier=None)).wake(ana.table, world.wakes[-1])
    assert (world.table(ana.table).due, world.notices) == (None, [])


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
