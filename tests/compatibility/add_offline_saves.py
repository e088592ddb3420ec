"""Write the offline saves that this format lacks. One that exists is left alone."""

import json
from pathlib import Path

from tacit.games.registry import GAME_IDS, find_game
from tacit.tables import storing
from tacit_phone.saves import FORMAT
from tests.support.offline import OfflineWorld
from tests.support.playing import play_on

SAVES = Path(__file__).parent / "offline"
PRESENT = f"format-{FORMAT}-table-{storing.FORMAT}"


def save_sample(game_id, turns=7):
    """Some way into a game with a bot, passed round if it can be, as a killed browser leaves it."""
    world = OfflineWorld(seed=3)
    guests = ["Ben"] if find_game(game_id).info.pass_round else []
    phone = world.create(game_id, guests=guests, bots=1)
    for _ in range(turns):
        play_on(world, [phone])
    table = world.table(phone.table)
    if not table.playing:  # A short game.
        return save_sample(game_id, turns // 2)
    return {
        "save": world.saves[phone.table],
        "moves": table.match.record(table.game_id, [])["moves"],
    }


def main():
    for game_id in GAME_IDS:
        if not (path := SAVES / f"{game_id}-{PRESENT}.json").exists():
            path.write_text(json.dumps(save_sample(game_id)) + "\n")


if __name__ == "__main__":
    main()
