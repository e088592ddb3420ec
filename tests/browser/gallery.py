"""`make gallery`: every screen in its main states, on phones, a tablet and a television."""

import argparse
import json
import re
from pathlib import Path

from lessons import find_lesson
from testkit.handset import ENGINE_WITHIN_MS
from tests.browser import club, fuji_flush, lessons, mind, nmbr9, pack, tower
from tests.browser.games import choose, screen_of
from tests.browser.phone import SIZES, Phone, catch_up, chromium, play_out
from tests.support.games import TURN_GAMES, seats_for
from tests.support.seeded import SeededServer

ROOT = Path(__file__).parents[2]
HELD = ("small", "phone", "landscape", "tablet")
TELEVISION = {"viewport": {"width": 1920, "height": 1080}, "has_touch": False}
LONG_NAMES = (
    "Maximiliane-Theresia", "Bartholomew Higgins", "María de los Ángeles", "Oluwaseun Adebayo",
    "Jean-Baptiste Moreau", "Wilhelmina Walmsley", "Konstantinos Makris", "Gwendolyn Mac Namara",
)  # fmt: skip


class Gallery:
    def __init__(self, browser, server, folder):
        self.browser, self.server, self.folder = browser, server, folder
        self.rows = []

    def phone(self, name, **options):
        made = Phone.new(self.browser, self.server.url, name, **options)
        made.context.add_init_script("""localStorage["tacit.tips"] = '{"format":1,"data":false}'""")
        return made

    def shoot(self, phone, name):
        """At each size, or as it is if it is a television."""
        television = phone.page.viewport_size == TELEVISION["viewport"]
        files = []
        for size in ["television"] if television else HELD:
            if not television:
                phone.resize(size)
            # A board measures its room in one frame, and is drawn to fit in the next.
            for _ in range(2):
                phone.page.evaluate("() => new Promise(requestAnimationFrame)")
            files.append(f"{name}.{size}.png")
            phone.page.screenshot(path=self.folder / files[-1])
        if not television:
            phone.resize("phone")
        self.rows.append((name, files))
        print(name, flush=True)

    def write_index(self):
        html = [f"<title>Tacit</title><style>img {{ max-height: {SIZES['phone'][1]}px }}</style>"]
        for name, files in self.rows:
            html += [f"<h2>{name}</h2>", *(f'<img src="{file}" alt="{file}">' for file in files)]
        (self.folder / "index.html").write_text("\n".join(html))

    def table(self, game, players):
        """A lobby with these many phones and a television."""
        host, *guests = phones = [self.phone(name) for name in mind.NAMES[:players]]
        code = host.host(game)
        for guest in guests:
            guest.join(code)
        television = self.phone("", **TELEVISION).show(code)
        return phones, television


def start(phones, television):
    phones[0].tap("Start")
    for each in (*phones, television):
        each.wait_until_live()


def teach(gallery, game, host, television):
    host.tap("How to play", "Teach everyone on the big screen")
    step = find_lesson(game).steps[2].id
    lessons.skip_to(host, game, step)
    television.page.locator(f".teaching[data-step={step}]").wait_for()
    gallery.shoot(television, f"{game}-teaching")
    host.tap("Leave the lesson")


def pages(gallery):
    ana = gallery.phone("Ana")
    for name, path, words in [
        ("home", "/", "The daily deck"),
        ("set-up", f"/new/{tower.GAME}", "Your name"),
        ("deck", "/deck/nmbr9/2020-01-01", "The daily deck"),
        ("calendar", "/deck/nmbr9/calendar", "Longest streak"),
        ("history-empty", "/history", "Open a file"),
        ("about", "/about", "Version"),
        ("no-table", "/t/ZZZZZ", "No such table"),
    ]:
        ana.open(path).sees(words)
        gallery.shoot(ana, name)
    (host, guest), television = gallery.table(mind.GAME, 2)
    ana.open(f"/t/{host.code}").sees("Join the table")
    for name, phone in ("invitation", ana), ("lobby-host", host), ("lobby-guest", guest):
        gallery.shoot(phone, name)
    gallery.shoot(television, "lobby")
    start([host, guest], television)
    host.menu()
    gallery.shoot(host, "menu")
    host.tap("Leave")
    gallery.shoot(host, "leave")
    host.tap(re.compile("^End game"))
    gallery.shoot(host, "confirm")
    guest.open().sees("Ana")
    gallery.shoot(guest, "home-with-a-table")
    guest.tap("Settings")
    gallery.shoot(guest, "settings")


def night(gallery):
    """A television opens a table, and eight people with long names come."""
    television = gallery.phone("", **TELEVISION).open("/tv")
    television.sees("Open a table")
    gallery.shoot(television, "entrance")
    television.tap("Open a table")
    television.sees("Scan to join")
    gallery.shoot(television, "empty")
    host, *_ = phones = [gallery.phone(name) for name in LONG_NAMES]
    for phone in phones[:6]:
        phone.join(television.code)
    gallery.shoot(host, "lobby-of-six")
    host.choose("Fuji Flush")
    host.sees("Add a bot")
    gallery.shoot(host, "lobby-with-room")
    with host.sheet("Options"):
        gallery.shoot(host, "options")
    host.about(phones[1].name)
    gallery.shoot(host, "person")
    host.tap("Close")
    for phone in phones[6:]:
        phone.join(television.code)
    gallery.shoot(television, "lobby-of-eight")
    start(phones, television)
    host.tap("Reactions")
    for each in host, television:
        gallery.shoot(each, "eight-playing")
    host.tap("Wow!")
    play_out(fuji_flush.take_turn, *phones)
    host.sees_result()
    television.page.locator(".display-result").wait_for()
    for each in host, television:
        gallery.shoot(each, "eight-result")


def kept(gallery):
    """A table is kept, ends its evening, and meets again."""
    phones, television = gallery.table(tower.GAME, 4)
    ana, ben, cleo, _ = phones
    for winner in ben, ben:
        club.win(ana, winner, *(phone for phone in phones if phone is not winner))
    gallery.shoot(ana, "kept-offer")
    ana.tap("Keep this table")
    gallery.shoot(ana, "kept-title")
    club.give_title(ana)
    for winner in cleo, cleo, ben, ana:
        club.win(ana, winner, *(phone for phone in phones if phone is not winner))
    gallery.shoot(ana, "kept-result")
    ana.tap("Change game")
    ana.choose("The Mind")
    start(phones, television)
    mind.lose_at(gallery.server, phones, 5)
    ana.play_again()
    ana.sees("To beat")
    gallery.shoot(ana, "kept-to-beat")
    ana.leave("End game", "End it")
    ana.menu("End the evening")
    for each in ana, television:
        each.sees("7 games")
        gallery.shoot(each, "kept-podium")
    with ana.page.expect_download() as picture:
        ana.tap("Share")
    picture.value.save_as(gallery.folder / "kept-picture.png")
    link = club.link(ana)
    club.go_home(gallery.server, *phones)
    television.sees("Open this table from")
    gallery.shoot(television, "kept-between")
    club.come(ana)
    gallery.shoot(ana, "kept-lobby")
    ana.tap("Call the others")
    cleo.open().sees("calls you")
    gallery.shoot(cleo, "kept-home")
    ana.tap("Standings")
    for part, words in ("Standings", "Wins"), ("Evenings", "7 games"), ("Members", "Against"):
        ana.choose(part)
        ana.sees(words)
        gallery.shoot(ana, f"kept-{part.lower()}")
    ana.tap("Close", re.compile("^Options"), "Title, link and seasons")
    gallery.shoot(ana, "kept-options")
    ana.tap("Close")
    (new := gallery.phone("Ben")).open(link).sees("invited")
    gallery.shoot(new, "kept-invitation")
    new.give_name()
    ana.sees("really")
    for each, name in (new, "kept-asking"), (ana, "kept-vouching"), (television, "kept-gathering"):
        gallery.shoot(each, name)


def learning(gallery, game):
    ana = gallery.phone("Ana").open(f"/new/{game}")
    ana.tap("How to play")
    ana.page.locator("dialog .prose > *").first.wait_for()
    gallery.shoot(ana, f"{game}-rules")
    ana.open(f"/new/{game}/learn")
    lessons.go_on(ana)
    gallery.shoot(ana, f"{game}-lesson")


def the_mind(gallery):
    phones, television = gallery.table(mind.GAME, 3)
    ana, ben, cleo = phones

    def shoot(state):
        catch_up([*phones, television])
        for each in ana, television:
            gallery.shoot(each, f"{mind.GAME}-{state}")

    teach(gallery, mind.GAME, ana, television)
    start(phones, television)
    shoot("ready")
    mind.deal(gallery.server, phones, [9, 41, 77, 96], [4, 43, 88], [15, 42], level=4)
    mind.play(ben, 4)
    mind.play(ana, 9)
    shoot("playing")
    ben.tap("Shuriken")
    shoot("vote")
    ana.tap("Not now")
    for each, card in (cleo, 15), (ana, 41), (cleo, 42), (ben, 43):
        mind.play(each, card)
    shoot("run")
    mind.play_in_order(phones)
    ana.sees("Level 4 cleared")
    shoot("recap")
    past = mind.earlier_levels(3, 9)
    mind.deal(gallery.server, phones, [50], [20], [30], level=7, lives=1, recaps=past[:6])
    mind.play(ana, 50)
    ana.sees("reached level")
    television.sees("reached level")
    shoot("result")
    ana.tap("Change game")
    with ana.sheet("Options"):
        ana.switch("Concentration").click()
        gallery.shoot(ana, f"{mind.GAME}-options")
    start(phones, television)
    mind.get_ready(phones)
    thumbs = [mind.Thumbs(each).lay((0.2, 0.7)) for each in (ben, cleo)]
    shoot("concentrate")
    for each in thumbs:
        each.lift()
    mind.deal(gallery.server, phones, [50], [], [], level=10, recaps=past)
    mind.play(ana, 50)
    ana.sees("Of one mind")
    shoot("sunrise")
    for each in ana, television:
        each.sees("won, together")
    shoot("won")
    alone = gallery.phone("Ana")
    alone.set_up(mind.GAME)
    alone.choose("bots")
    alone.page.get_by_label("Start at level").select_option("5")
    gallery.shoot(alone, f"{mind.GAME}-practice")
    alone.tap("Start")
    alone.sees("5 cards each")
    gallery.shoot(alone, f"{mind.GAME}-partner")
    learning(gallery, mind.GAME)


def no_signal(gallery):
    ana, ben = gallery.phone("Ana").open(f"/new/{mind.GAME}"), gallery.phone("Ben")

    def shoot(phone, state, *taps):
        pack.tap(phone, *taps)
        gallery.shoot(phone, f"pack-{state}")

    ana.sees("Your name")
    ana.page.wait_for_load_state("networkidle")
    ana.context.set_offline(True)
    ana.sees(pack.OFFER)
    shoot(ana, "offer")
    ana.context.set_offline(False)
    ana.open("/pack").sees("One of you deals")
    shoot(ana, "start")
    code = pack.deal(ana, 4)
    shoot(ana, "code")
    ben.open(f"/pack/{code}").sees("Take a seat")
    shoot(ben, "seats")
    shoot(ben, "face-down", "Seat 3")
    shoot(ben, "first-hand", "See my hand")
    pack.tap(ana, "Everyone has it")
    for level in range(2, 8):
        pack.tap(ana, "Menu", f"On to level {level}")
    shoot(ana, "reward")
    shoot(ana, "hand", "See my hand")
    hand = sorted(pack.shuffled(code, 7)[:7])
    shoot(ana, "played", f"Play {hand[0]}")
    shoot(ana, "mistake", pack.MY_HAND, "Mistake", str(hand[3]))
    shoot(ana, "aside", "Lose a life")
    shoot(ana, "menu", "Menu")
    pack.tap(ana, "On to level 8", "See my hand")
    for card in sorted(pack.shuffled(code, 8)[:8]):
        pack.play(ana, card)
    shoot(ana, "no-cards", pack.MY_HAND)
    shoot(ana, "won", "Level cleared")
    pack.tap(ana, "Carry on in extreme mode", "Everyone has it")
    for level in range(2, 9):
        pack.tap(ana, "Menu", f"On to level {level}")
    pack.tap(ana, "See my hand")
    for card in sorted(pack.shuffled(ana.code, 8)[:8]):
        pack.play(ana, card)
    shoot(ana, "played-blind")
    shoot(ana, "turned", pack.MY_HAND, "Turn the cards over")


def turn_game(gallery, game):
    screen = screen_of(game)
    players, rounds = getattr(screen, "PICTURED", (seats_for(game, 3), 1))
    phones, television = gallery.table(game, players)
    teach(gallery, game, phones[0], television)
    start(phones, television)
    for phone in phones * rounds:
        catch_up(phones)
        screen.take_turn(phone)
    catch_up([*phones, television])
    for phone, state in (phones[0], "turn"), (phones[1], "other"), (television, "turn"):
        gallery.shoot(phone, f"{game}-{state}")
    choose(phones[0], game)
    gallery.shoot(phones[0], f"{game}-choosing")
    phones[0].page.reload()
    play_out(screen.take_turn, *phones)
    phones[0].sees_result()
    television.page.locator(".display-result").wait_for()
    for each in phones[0], television:
        gallery.shoot(each, f"{game}-result")
    learning(gallery, game)


def nmbr9_crowd(gallery, players=8):
    """People with long names, of whom three have placed."""

    def shoot(state, *phones):
        for phone in phones:
            gallery.shoot(phone, f"nmbr9-of-{players}-{state}")

    host, watcher = gallery.phone(LONG_NAMES[0]), gallery.phone("Dev")
    with nmbr9.among(gallery.server, host, LONG_NAMES[1:players]) as others:
        watcher.join(host.code)
        phones = [host, watcher, television := gallery.phone("", **TELEVISION).show(host.code)]
        nmbr9.skip_to(gallery.server, phones, 20)
        nmbr9.place_for(others[:3], phones)
        shoot("turn", host, television)
        shoot("watching", watcher)
        watcher.press(".nmbr-players li:nth-child(3) button")
        shoot("watching-one", watcher)
        nmbr9.place_for(others[3:], phones)
        nmbr9.take_turn(host)
        host.sees_result()
        television.page.locator(".display-result").wait_for()
        shoot("result", host, television)


def one_phone(gallery):
    shared = gallery.phone("Ana")
    shared.play_alone(tower.GAME, guests=["Ben"])
    shared.uncover()
    tower.take_turn(shared)
    shared.sees("While you waited")
    gallery.shoot(shared, "cover")


def replays(gallery):
    ana = gallery.phone("Ana", service_workers="allow").open("/history")
    ana.context.set_default_timeout(ENGINE_WITHIN_MS)
    for number, record in enumerate(sorted((ROOT / "tests/records").glob("*-whole.json"))):
        with ana.page.expect_file_chooser() as chooser:
            ana.tap("Open a file")
        chooser.value.set_files(record)
        if not number:
            gallery.shoot(ana, "engine-needed")
            ana.tap("Make available offline")
        if record.name.startswith(nmbr9.GAME):
            ana.page.locator("dialog .games-played button").first.wait_for()
            gallery.shoot(ana, "review")
            ana.tap("Close")
        step = min(15, len(json.loads(record.read_bytes())["moves"]))
        ana.page.get_by_role("slider").fill(str(step))
        ana.page.locator(f".replay[data-step='{step}']").wait_for()
        gallery.shoot(ana, record.stem.replace("whole", "replay"))
        ana.tap("Leave the replay")


PARTS = {"pages": pages, "night": night, "kept": kept, mind.GAME: the_mind, "no-signal": no_signal}
PARTS |= {game: lambda gallery, game=game: turn_game(gallery, game) for game in TURN_GAMES}
PARTS |= {"nmbr9-of-8": nmbr9_crowd, "nmbr9-of-5": lambda gallery: nmbr9_crowd(gallery, 5)}
PARTS |= {"one-phone": one_phone, "replays": replays}


def main():
    parser = argparse.ArgumentParser("make gallery")
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--to", type=Path, default=ROOT / "build/gallery")
    asked = parser.parse_args()
    if unknown := set(asked.parts) - set(PARTS):
        parser.error(f"no part is called {min(unknown)}; there are {', '.join(PARTS)}")
    asked.to.mkdir(parents=True, exist_ok=True)
    with chromium() as browser, SeededServer() as server:
        gallery = Gallery(browser, server, asked.to)
        for part in asked.parts or PARTS:
            PARTS[part](gallery)
            for context in browser.contexts:
                context.close()
    gallery.write_index()
    print(asked.to / "index.html")


if __name__ == "__main__":
    main()
