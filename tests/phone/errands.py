"""All that a phone asks of its engine. It runs in Pyodide too, so it imports only the engine."""

import json
import traceback
from itertools import count
from random import Random

from tacit_phone.engine import Engine
from tacit_phone.study import answers

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be")


class Worker:
    def __init__(self):
        self.now, self.ids, self.saves, self.wakes = 1_800_000_000_000, count(), {}, []
        self.engine, self.update = Engine(lambda: self.now, Random(1)), {}

    def handle(self, **event):
        result = json.loads(self.engine.handle(json.dumps({"event": event, "saves": self.saves})))
        self.saves |= result["saves"]
        self.wakes += [(due, table) for table, due in result["wakes"].items()]
        frames = [json.loads(text) for _, text in result["posts"]]
        self.update = next((f for f in frames if f["type"] == "update"), self.update)
        return next((frame for frame in frames if frame["type"] != "update"), None)

    def say(self, text, table=None):
        return self.handle(type="message", connection="page", text=text, at=self.now, table=table)

    def ask(self, kind, **fields):
        if kind != "create":
            fields.setdefault("table", self.update["table"])
        command = {"v": 1, "id": f"c{next(self.ids)}", "type": kind, "token": "t" * 32, **fields}
        return self.say(json.dumps(command), fields.get("table"))

    def wake(self):
        self.wakes.sort()
        due, table = self.wakes.pop(0)
        self.now = max(self.now, due) + 1
        thoughts = list(self.engine.think(json.dumps(self.saves[table])))
        thought = json.loads(thoughts[-1]) if thoughts else None
        self.handle(type="wake", table=table, due=due, thought=thought)


def play(game, bots, strength, steps):
    """The person takes each hint, or in The Mind whatever is offered. Bots do the rest."""
    worker = Worker()
    worker.ask("create", game=game, name="Zoë", one_phone=True, bots=bots, strength=strength)
    for _ in range(steps):
        match = worker.update["match"]
        if "outcome" in match:
            return worker.update, worker.ask("get_record")
        turn = {"match": match["number"], "turn": match["turn"]}
        offered = [move for move in match.get("moves", ()) if move[0] in ("ready", "play")]
        if move := match.get("hint") or (game == "the-mind" and offered and offered[0]):
            worker.now += 7000
            worker.ask("move", move=move, **turn)
        elif match.get("may_hint") and "hint" not in match:
            worker.ask("hint", **turn)
        else:
            worker.wake()
    return worker.update, None


def refusals():
    worker = Worker()
    worker.ask("create", game="tower", name="Ana", one_phone=True, guests=["Ben"])
    table = worker.update["table"]
    found = [
        worker.say("{"),
        worker.ask("dance"),
        worker.ask("create", game="chess", name="Ana"),
        worker.ask("create", game="tower", name="\u200b", bots="many"),
        worker.ask("join", table="%42cdf%EF%BC%A7"),
        worker.ask("move", match=1, turn=0, move=["fly"]),
    ]
    for damage in ({"table": "{"}, {"format": 99}):
        worker.saves[table] |= damage
        found.append(worker.ask("join"))
    return [frame["code"] for frame in found]


def study(content, about, **fields):
    return json.loads(next(answers(content, json.dumps({"about": about, **fields}))))


def tracebacks():
    found = []
    for fault in ("Engine().handle('{')", "Engine().hendle", "Engin", "whille x: y", "import jsn"):
        try:
            exec(fault)
        except Exception:
            found.append(traceback.format_exc())
    return found
