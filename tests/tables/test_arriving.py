"""Codes, links and names, as people type and paste them."""

import json

import pytest

from tacit import limits
from tacit.tables.codes import ALPHABET
from testkit.phone import Phone, gather
from testkit.world import World
from tests.support.tables import arrive, names


@pytest.mark.parametrize(
    "typed",
    [
        "{low}",
        " {a} {b} ",
        "{a}-{b}",
        "https://example.org/t/{low}/?from=chat#top",
        "{wide}",
        "{a}\u3000{b}\u3002",
        "{a}\u2013{b}",
        "\u200e{a}\u200b{b}\u2060",
        "\u201c{low}\u201d.",
        "#{low}",
        "{low}?",
        "https://example.org/t/{low}.",
        "(https://example.org/t/{low}%29",
        "Come and play: https://example.org/t/{low}, and bring crisps/nuts!",
        "example.org/t/{a}%20{b}",
    ],
)
def test_a_code_joins_however_it_is_typed(typed):
    world = World()
    (ana,) = gather(world, 1)
    code = ana.table
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in code)
    arrive(world, typed.format(low=code.lower(), a=code[:2], b=code[2:], wide=wide), "Ben")
    assert names(ana) == ["Ana", "Ben"]


def test_links_to_two_tables_are_not_guessed_between():
    answer = Phone(World(), "Ben").ask("join", table="x.org/t/BCDFG or x.org/t/HJKMN")
    assert (answer["code"], answer["key"]) == ("bad_code", "several_codes")


@pytest.mark.parametrize(
    ("second", "seated_as"),
    [
        ("Sam\u200b", "Sam 2"),
        ("\ufeff\u202aSam\u202c", "Sam 2"),
        ("\u2068S\xadam\u2069\u200d", "Sam 2"),
        ("Sam\ufe0f\u3164", "Sam 2"),
        ("Sam\xa0\u200c", "Sam 2"),
        ("\uff33\uff41\uff4d", "\uff33\uff41\uff4d 2"),
        ("Sam" + "\u200b" * 30, "Sam 2"),
    ],
    ids=ascii,
)
def test_a_name_that_looks_like_one_at_the_table_is_numbered(second, seated_as):
    world = World()
    (sam,) = gather(world, 1, name="Sam")
    arrive(world, sam.table, second)
    assert names(sam) == ["Sam", seated_as]


@pytest.mark.parametrize(
    "name",
    [
        "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627",
        "\u0d05\u0d35\u0d28\u0d4d\u200d",
        "Jo \u2764\ufe0f\u200d\U0001f525",
        "1\ufe0f\u20e3",
        "\U0001f3f4\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",
    ],
    ids=["Persian", "Malayalam", "heart on fire", "keycap", "flag"],
)
def test_scripts_and_emoji_keep_the_joiners_that_they_need(name):
    assert names(gather(World(), 1, name=name)[0]) == [name]


def test_codes_have_no_vowels_or_look_alikes():
    world = World()
    codes = {gather(world, 1)[0].table for _ in range(100)}
    assert {len(code) for code in codes} == {5}
    assert set("".join(codes)) == set(ALPHABET)
    assert set(ALPHABET).isdisjoint("AEIOUYL01")


def test_a_repeated_create_finds_its_own_table():
    world = World()
    ana = Phone(world, "Ana")
    create = ana.command("create", game="the-mind")
    first = ana.wait(ana.transmit(create))
    ana.connect()
    ana.replies.clear()
    assert ana.wait(ana.transmit(create))["table"] == first["table"]
    assert (len(world.store.tables), names(ana)) == (1, ["Ana"])


@pytest.mark.parametrize("name", ["Mary Ann", "👩‍👩‍👧", "<b>x</b>&amp;", "שרה", "'; --", "N" * 20])
def test_a_name_stays_the_text_that_was_typed(name):
    world = World()
    (ana,) = gather(world, 1)
    arrive(world, ana.table, f"  {name} ")
    assert names(ana)[1] == name


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("", "Type a name"),
        (" \u200b\u3164 ", "Type a name"),
        ("N" * 21, "at most 20"),
        ("a\x1b[2J", "control"),
        ("a\u202eb", "control"),
        ("x" + "\u0316" * 9, "accents"),
    ],
)
def test_a_name_that_cannot_be_shown_is_refused_with_the_reason(name, reason):
    world = World()
    (ana,) = gather(world, 1)
    assert reason in arrive(world, ana.table, name).welcome["reason"]
    assert names(ana) == ["Ana"]


@pytest.mark.parametrize("player", range(3))
def test_a_refusal_says_which_of_several_names_it_means(player):
    name, *guests = ["N" * 21 if n == player else "Sam" for n in range(3)]
    answer = Phone(World(), name).ask("create", game="tower", one_phone=True, guests=guests)
    assert (answer["key"], answer["values"]) == ("name_too_long", {"most": 20, "player": player})


def test_a_look_tells_the_game_and_who_is_there_and_changes_nothing():
    world = World()
    ana, _ = gather(world, 2, "tower", bots=1)
    stored = world.store.load(ana.table)
    glimpse = Phone(world, "").ask("look", table=f" {ana.table.lower()}.")
    assert {key: glimpse[key] for key in glimpse.keys() - {"type", "v", "id"}} == {
        "table": ana.table,
        "game": "tower",
        "mode": "classic",
        "host": "Ana",
        "players": ["Ana", "Ben"],
    }
    assert world.store.load(ana.table) is stored


@pytest.mark.parametrize("one_phone", [False, True])
def test_a_look_at_a_closed_table_tells_nothing(one_phone):
    world = World()
    (ana,) = gather(world, 1, "nmbr9", one_phone=one_phone)
    ana.ask("lock", locked=not one_phone)
    answer = Phone(world, "").ask("look", table=ana.table)
    assert answer["code"] == "locked"
    assert not any(secret in json.dumps(answer) for secret in ("Ana", "nmbr9", "NMBR"))


@pytest.mark.parametrize("wrong", ["look", "join"])
def test_looks_and_joins_share_the_limit_on_wrong_codes(wrong):
    world = World()
    (ana,) = gather(world, 1)
    guesser = Phone(world, "Eve")
    for _ in range(limits.WRONG_CODES_PER_ADDRESS):
        assert guesser.ask(wrong, table="BBBBB")["code"] == "no_table"
    for kind in ("look", "join"):
        assert guesser.ask(kind, table=ana.table)["code"] == "too_many_tries"
