"""Each game's lesson, as prepared positions. `make generate` plays them for the app.

A game's file is named like its folder in the core, and exports `LESSON`. Nothing here is deployed.
"""

from importlib import import_module
from typing import Any

from lessons.plan import Lesson


def find_lesson(game_id: str) -> Lesson[Any]:
    lesson: Lesson[Any] = import_module(f"lessons.{game_id.replace('-', '_')}").LESSON
    return lesson
