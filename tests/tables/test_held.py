"""A host that holds its tables in memory says and stores just what one that parses them does."""

from dataclasses import replace

import pytest

from tacit.service.held import HeldTables
from tacit.tables import offers
from tacit.tables.storing import write_table
from testkit.evening import Evening
from testkit.phone import Phone
from testkit.team import Account, Team
from tests.support.mind import dealt
from tests.support.sets import quick_for


class Checked(HeldTables):
    def take(self, text):
        table = super().take(text)
        assert write_table(table) == text
        return table


def listened_to(world, held):
    posts, send = [], world.send
    world.service.runtime = replace(world.service.runtime, held=held)
    world.send = lambda sent: posts.extend(sent) or send(sent)
    return posts


@pytest.mark.parametrize("seed", quick_for(0, 1, 2, among=range(12)))
def test_in_an_evening_of_random_commands(seed):
    def heard(held):
        evening = Evening(seed)
        posts = listened_to(evening.world, held)
        evening.run(60)
        return posts

    assert heard(Checked()) == heard(None) != []


@pytest.mark.parametrize("mode", ["classic", "extreme"])
def test_in_levels_of_the_mind_on_a_bad_network(mode):
    def heard(held):
        team = Team(3, "dropping", mode)
        posts = listened_to(team.world, held)
        team.play(Account())
        return posts

    assert heard(Checked()) == heard(None) != []


def test_offers_are_kept_from_play_to_play_and_follow_any_other_change(monkeypatch):
    world, ana, ben = dealt([10, 20, 30, 40], [50])
    listened_to(world, Checked())
    ana.move("play", 10)
    with monkeypatch.context() as patched:
        patched.delattr(offers, "bar_to_this")
        assert ana.move("play", 20)["type"] == "done"
    Phone(world, "Cleo").ask("join", table=ana.table)
    assert {"type": "remove", "name": ["Ben", "Cleo"]} in ana.update["offers"]
    ben.close()
    world.run()
    assert {"type": "stand_in", "name": ["Ben"]} in ana.update["offers"]


def test_a_table_that_is_not_used_is_let_go():
    world, ana, _ = dealt([10], [50])
    text, held = world.store.load(ana.table).text, HeldTables()
    for calls, kept in ((1, True), (2, False)):
        held.hold(text, table := world.table(ana.table))
        for _ in range(calls):
            held.let_go()
        assert (held.take(text) is table) == kept
