"""The sign of whose link is poor or silent."""

import pytest

from testkit.networks import Steady
from testkit.phone import Link
from tests.support.mind import dealt, dealt_to_apps


def table_of(people, **changes):
    hands = [[10 + seat, 50 + seat] for seat in range(people)]
    return dealt_to_apps(*hands, links=[Link(30) for _ in hands], **changes)


def signs(phone):
    return {seat["name"]: seat["link"] for seat in phone.update["seats"] if "link" in seat}


@pytest.mark.parametrize("mode", ["classic", "extreme"])
@pytest.mark.parametrize(("people", "within_ms"), [(2, 7000), (3, 9200), (4, 11_500)])
@pytest.mark.parametrize("after_ms", range(0, 9000, 1100))
def test_a_silent_link_shows_within_seconds_and_stops_nothing(mode, people, within_ms, after_ms):
    world, ana, *_, last = table_of(people, mode=mode)
    world.run(after_ms)
    ana.silent = True
    world.run_until(lambda: signs(last), within_ms)
    assert signs(last) == {"Ana": "silent"}
    assert ("pause" in last.view, "awaited" in last.match) == (False, False)


def test_the_sign_goes_when_a_stalled_heartbeat_arrives():
    world, ana, ben = table_of(2)
    ana.link = Steady(3200, 30)
    world.run_until(lambda: signs(ben))
    ana.link = Link(30)
    world.run_until(lambda: not signs(ben), 1500)
    assert "pause" not in ben.view


def test_a_silent_link_becomes_an_absence_and_returns_with_no_sign():
    world, ana, ben = table_of(2)
    ana.silent = True
    world.run_until(lambda: ben.update["seats"][0].get("away"), 18_000)
    assert signs(ben) == {}
    ana.silent = False
    world.run_until(lambda: not ben.update["seats"][0].get("away"))
    assert signs(ben) == {}


@pytest.mark.parametrize("link", [Steady(280, 20), Steady(20, 280)], ids=["up", "down"])
def test_a_slow_link_is_shown_as_poor_until_it_is_quick_again(link):
    world, ana, ben = table_of(2)
    ana.link = link
    world.run_until(lambda: signs(ben), 10_000)
    version = ben.version
    world.run(60_000)
    assert (signs(ben), ben.version) == ({"Ana": "poor"}, version)
    ana.link = Link(30)
    world.run_until(lambda: not signs(ben), 10_000)


def test_one_slow_heartbeat_shows_nothing():
    world, ana, ben = table_of(2)
    version, sent = ben.version, len(ana.handled_at)
    ana.link = Steady(600, 30)
    world.run_until(lambda: len(ana.handled_at) > sent)
    ana.link = Link(30)
    world.run(60_000)
    assert ben.version == version


def test_good_links_never_rewrite_the_table_in_play_or_across_a_pause():
    world, *apps = table_of(4)
    world.run(60_000)
    apps[0].move("pause")
    world.run(25_000)
    for app in apps:
        app.move("ready")
    stored = world.store.load(apps[0].table)
    world.run(60_000)
    assert world.store.load(apps[0].table) is stored
    assert not any("link" in seat for f in apps[0].frames for seat in f.get("seats", ()))


def test_the_sign_is_the_same_whatever_the_cards():
    def heard(ana_hand):
        world, ana, ben = dealt_to_apps(ana_hand, [40, 90], links=[Link(200), Link(30)])
        before = len(ben.frames)
        world.run(10_000)
        ana.silent = True
        world.run(20_000)
        assert any("link" in f["seats"][0] for f in ben.frames[before:] if "seats" in f)
        return ben.frames[before:], ben.posted_at[before:]

    assert heard([1, 2]) == heard([98, 99])


def test_a_released_client_keeps_its_slow_heartbeat_and_gets_no_sign():
    world, ana, ben, cleo = dealt([10], [20], [30])
    for phone in ben, cleo:
        phone.ask("join", paced=True)
    for phone in ana, ben, cleo:
        phone.start_heartbeat()
    world.run(30_000)
    assert not any("next" in frame for frame in ana.frames)
    assert any("next" in frame for frame in ben.frames)
    assert not any("link" in frame["seats"][0] for frame in ben.frames if "seats" in frame)
