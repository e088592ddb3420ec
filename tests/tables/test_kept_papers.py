"""A kept table's papers, which are stored apart from it, under races."""

import pytest

from tacit.memory import MemoryStore
from testkit.world import World
from tests.support.club import (
    club,
    members,
    next_week,
    papers,
    win,
)
from tests.support.tables import (
    come_back,
    finish,
    names,
    standing,
)


class Racing(MemoryStore):
    """Lets something else happen just before the next call of one kind."""

    def __init__(self):
        super().__init__()
        self.before = {}

    def shelved(self, key):
        self.before.pop("read", lambda: None)()
        return super().shelved(key)

    def save(self, code, stored):
        self.before.pop("save", lambda: None)()
        super().save(code, stored)


@pytest.mark.parametrize("moment", ["read", "save"])
def test_regulars_who_arrive_at_once_all_get_in_and_no_paper_is_left_behind(moment):
    world, ana, ben, cleo = club(world=World(store=Racing()))
    next_week(ana, ben, cleo, back=[ana])
    world.store.before[moment] = lambda: come_back(cleo)
    assert come_back(ben)["type"] == "done"
    assert (names(ana), members(ana)) == (["Ana", "Cleo", "Ben"], ["Ana", "Ben", "Cleo"])
    assert set(papers(world)) == {each.key for each in world.table(ana.table).kept.papers.values()}


def test_a_question_that_meets_a_replaced_paper_is_still_answered():
    world, ana, ben, cleo = club(world=World(store=Racing()))
    next_week(ana, ben, cleo, back=[ana])
    world.store.before["read"] = lambda: come_back(cleo)
    assert standing(ben)["here"] == ["Ana", "Cleo"]


def test_a_move_touches_no_paper():
    world, ana, ben, cleo = club(world=World(store=Racing()))
    win(ana, ben, cleo)
    next_week(ana, ben, cleo, back=[ana, ben])
    ana.ask("start")
    world.store.before["read"], before = pytest.fail, papers(world)
    finish(ana, ben)
    assert papers(world) == before
