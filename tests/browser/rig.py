"""Reaching a late or unlikely position by changing a table in the server's SQLite file."""

import json
from contextlib import closing, contextmanager
from dataclasses import replace

from tacit.tables.storing import read_table, write_table
from tacit_local.sqlite_store import FILE_NAME, SqliteStore
from tests.support.sockets import Socket


@contextmanager
def rigged(server, phones):
    """Yields the phones' stored table, to be changed in place. Afterwards they all show it."""
    code = phones[0].code
    with closing(SqliteStore(server.data / FILE_NAME)) as store:
        stored = store.load(code)
        table = read_table(stored.text)
        yield table
        store.save(code, stored._replace(version=stored.version + 1, text=write_table(table)))
    if not table.kind.several_phones:
        phones[0].page.reload()
        version = stored.version + 1
    else:
        # Someone looks in and leaves, which sends everyone the table as it now is.
        with Socket(server.socket_url, table=code) as visitor:
            version = visitor.ask("join", name="Visitor")["version"] + 1
            leave = {"v": 1, "id": "bye", "type": "leave", "table": code, "token": visitor.token}
            visitor.send_raw(json.dumps(leave))
            visitor.wait(lambda: visitor.frames[-1].get("id") == "bye")
    for phone in phones:
        phone.wait_until_live(version)


def rig_state(server, phones, **fields):
    """Change these fields of a turn game's state."""
    with rigged(server, phones) as table:
        table.match.live.state = replace(table.match.live.state, **fields)
