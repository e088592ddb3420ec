"""The phone's engine on the virtual clock, with a dictionary for IndexedDB."""

import json
from random import Random

from tacit.tables.storing import read_table
from tacit_phone.engine import Engine
from testkit.phone import Phone
from testkit.world import World

TOKEN = "the-phone-that-holds-the-save"
"""The app's, for all of a phone's own tables."""


class OfflineWorld(World):
    def __init__(self, saves=(), seed=0):
        super().__init__(seed)
        self.saves = dict(saves)
        self.engine = Engine(self.clock, Random(seed))

    def create(self, game, **setup):
        phone = Phone(self, "Ana", TOKEN)
        phone.ask("create", game=game, one_phone=True, **setup)
        return phone

    def resume(self, code):
        """A newly loaded page, and the answer that it gets."""
        phone = Phone(self, "Ana", TOKEN)
        return phone, phone.ask("join", table=code)

    def receive(self, connection, text, arrived, address):
        table = json.loads(text).get("table")
        self.handle(type="message", connection=connection, text=text, at=arrived, table=table)

    def wake(self, code, due):
        self.handle(type="wake", table=code, due=due)

    def table(self, code):
        return read_table(self.saves[code]["table"])

    def handle(self, **event):
        result = json.loads(self.engine.handle(json.dumps({"event": event, "saves": self.saves})))
        self.saves = {code: save for code, save in (self.saves | result["saves"]).items() if save}
        self.send(result["posts"])
        for code, due in result["wakes"].items():
            self.set(code, due)
        return result
