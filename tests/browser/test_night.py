"""A game night: the big screen, more people than seats, and what keeps a table moving."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from testkit.phone import NAMES
from tests.browser import fuji_flush, mind, nmbr9, tower
from tests.browser.legible import misread
from tests.browser.phone import catch_up, gather, play_out
from tests.browser.rig import rig_state, rigged

TELEVISION = {"viewport": {"width": 1920, "height": 1080}, "has_touch": False}


def seated(phones):
    catch_up(phones)
    return [phone for phone in phones if "seat" in latest(phone)]


def latest(phone):
    updates = (frame for frame in phone.received if frame["type"] == "update")
    return max(updates, key=lambda update: update["version"])


def check_display(screen, phones):
    catch_up([*phones, screen])
    expect(screen.page.locator(".code")).to_have_text(screen.code)
    assert misread(screen) + screen.violations() == []


def begin(host, game):
    host.tap("Change game")
    host.choose(game)
    expect(host.page.get_by_role("heading", level=1)).to_have_text(game)
    host.tap("Start")
    expect(host.page.locator(".table")).to_be_visible()


@pytest.mark.slow
@pytest.mark.timeout(600)
def test_six_phones_and_a_display_play_a_night_of_three_games(server, phone):
    screen = phone(**TELEVISION).open("/tv")
    screen.tap("Open a table")
    screen.sees("The first to join is the host")
    ana, *_ = phones = [phone(name) for name in NAMES[:6]]
    for each in phones:
        each.join(screen.code)
    for late in phones[4:]:
        late.sees("in the queue")
    screen.sees("Fay")

    ana.tap("Start")
    screen.sees("Level 1")
    players = seated(phones)
    mind.deal(server, players, [10], [20], [30], [40], level=8)
    check_display(screen, phones)
    mind.play_in_order(players)
    screen.sees("They won, together")
    check_display(screen, phones)

    begin(ana, "Tower Climb")
    players = seated(phones)
    assert [player.name for player in players] == ["Ana", "Ben", "Eli", "Fay"]
    teams, hands = ((15, 16, 16, 16), *[(0, 0, 0, 0)] * 3), (("1", "1", "1"),) * 4
    rig_state(server, players, climbers=teams, hands=hands)
    check_display(screen, phones)
    play_out(tower.take_turn, *players)
    screen.sees(re.compile(".Ana. wins"))

    begin(ana, "Fuji Flush")
    assert seated(phones) == phones
    with rigged(server, phones) as table:
        hands = tuple((20,) if seat.name == "Ana" else (2, 3) for seat in table.seats)
        turn = hands.index((20,))
        table.match.live.state = replace(table.match.live.state, turn=turn, hands=hands)
    check_display(screen, phones)
    play_out(fuji_flush.take_turn, *phones)
    screen.sees("Tonight: 3 games")
    expect(screen.page.locator(".night li").first).to_contain_text("Ana★3")
    views = [frame["match"]["view"] for frame in screen.received if "match" in frame]
    assert {len(view["hand"]) for view in views} == {0}

    with ana.page.expect_download() as download:
        ana.tap("Share")
    assert download.value.path().read_bytes().startswith(b"\x89PNG")
    ana.tap("Change game")
    screen.sees("Best at The Mind: 8 levels")
    expect(ana.person("Ana")).to_contain_text("3 wins")
    phones[5].menu("Score")
    phones[5].sees("Tonight: 3 games")
    phones[5].check_screen()
    ana.check_screen()


@pytest.mark.slow
def test_an_invitation_opens_a_display_that_comes_back_by_itself_and_can_hide_its_code(phone):
    ana, screen = phone("Ana"), phone(**TELEVISION)
    code = ana.host(nmbr9.GAME)
    screen.open(f"/t/{code}").tap("Be the big screen")
    expect(screen.page.get_by_label("QR code")).to_be_visible()
    with ana.sheet("Options"):
        ana.switch("Hide the code").click()
    screen.sees("Ask the host for the code")
    screen.page.reload()
    ana.tap("Start")
    screen.sees("Tile 1")
    expect(screen.page.locator("body")).not_to_contain_text(code)


@pytest.mark.slow
def test_the_host_chooses_who_plays_and_hands_the_role_on(phone):
    ana, ben, cleo = phone("Ana"), phone("Ben"), phone("Cleo")
    ben.join(code := ana.host(fuji_flush.GAME))
    cleo.open(f"/t/{code}").page.get_by_label("Your name").fill("Cleo")
    cleo.tap("Just watch")
    ana.sees("needs 1 more player")
    ana.tap("Fill up with bots")
    ana.about("Cleo")
    ana.check_screen()
    ana.tap("Give a seat")
    expect(ben.person("Cleo")).not_to_contain_text("watching")
    ben.about("Ben", "Sit out")
    ben.sees("You are watching")
    ana.about("Ben", "Make host")
    ben.tap("Start")
    ben.wait_until_live()
    assert [seat["name"] for seat in latest(ben)["seats"]] == ["Ana", "Pebble", "Cleo"]


@pytest.mark.slow
def test_a_take_back_a_reaction_and_the_turn_clock(phone):
    ana, ben, cleo = phones = [phone(name) for name in NAMES[:3]]
    gather(fuji_flush.GAME, *phones)
    hand = fuji_flush.hand(ana)
    fuji_flush.play(ana, hand[0])
    ana.sees("Take back")
    ana.check_screen()
    ana.tap("Take back")
    ben.sees("asks to take the last move back")
    ben.check_screen()
    for other in (ben, cleo):
        other.tap("Allow")
    ben.sees("took a move back")
    catch_up(phones)
    assert fuji_flush.hand(ana) == hand

    cleo.tap("Reactions", "Well played!")
    ana.sees(re.compile(".Cleo.: Well played!"))
    ana.menu("Options")
    ana.choose("15 s")
    expect(ben.page.get_by_role("timer")).to_contain_text(re.compile(r".Ana. has 1\d s"))


def test_there_are_no_reactions_in_a_level_of_the_mind(server, phone):
    ana, _ = phones = [phone("Ana"), phone("Ben")]
    gather(mind.GAME, *phones)
    for dismiss in (lambda: ana.page.keyboard.press("Escape"), ana.text("One card each").click):
        ana.tap("Reactions")
        expect(ana.button("Wow!")).to_be_visible()
        dismiss()
        expect(ana.button("Wow!")).to_have_count(0)
    ana.tap("Reactions")
    mind.deal(server, phones, [10], [20])
    expect(ana.button("Wow!").or_(ana.button("Reactions"))).to_have_count(0)
