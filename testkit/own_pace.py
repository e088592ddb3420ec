"""Whether an update of NMBR 9, played at one's own pace, shows more than its reader has reached."""

from itertools import chain

from tacit.games.nmbr9.rules import CARDS
from testkit.phone import Frame


def seen_ahead(update: Frame) -> bool:
    match = update.get("match")
    if update["game"] != "nmbr9" or not match or "outcome" in match:
        return False
    view = match["view"]
    reach = view["progress"][update["seat"]] if "seat" in update else min(view["progress"])
    turned = min(reach + 1, len(CARDS))
    events = chain(match.get("events", ()), *match.get("recent", ()), *match.get("since", ()))
    return (
        (view["round"], len(view["to_come"])) != (turned, len(CARDS) - turned)
        or any(len(board["tiles"]) > reach for board in view["boards"])
        or any(e.get("round", 0) > (turned if e["type"] == "turned" else reach) for e in events)
    )
