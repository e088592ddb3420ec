/** The tables that this phone is at. */

import { CLOSING_WARNING_MS, SLOW_CLOSING_WARNING_MS } from "../../generated/catalogue";
import { hasClosed, openPlaces, type Place } from "../../net/places";
import { t } from "../../platform/language";
import { isolate, listed, momentOf } from "../../ui/words";
import { ReturnTile } from "../shared/ReturnTile";

type Entry = [code: string, Place];

const FEWEST_ON_TOP = 2;
const RESTING = 3;

function rank([, { myTurn, stage, slow }]: Entry): number {
  if (myTurn) return 0;
  if (stage === "playing") return 1;
  return slow && stage === "lobby" ? 2 : RESTING;
}

/** Your turns, then the other games that are on. Tables with none make way for the home screen. */
export function sortedTables(): { top: Entry[]; rest: Entry[] } {
  const all = openPlaces().sort((a, b) => rank(a) - rank(b));
  const onTop = Math.max(FEWEST_ON_TOP, all.filter((entry) => rank(entry) < RESTING).length);
  return { top: all.slice(0, onTop), rest: all.slice(onTop) };
}

function stateOf([code, { stage = "playing", myTurn, awaited, closes = 0 }]: Entry): string {
  if (myTurn) return t("Your turn");
  if (awaited?.length) return t("Waiting for {names}.", { names: listed(awaited.map(isolate)) });
  return {
    lobby: t("Table {code}, not started", { code }),
    playing: t("Table {code}, in progress", { code }),
    over: t("Table {code}, game finished", { code }),
    closed: t("This table closed on {when}.", { when: momentOf(closes) }),
    gone: t("This table has closed."),
  }[stage];
}

export function Tables({ entries }: { entries: Entry[] }) {
  return entries.map((entry) => {
    const [code, place] = entry;
    const { game, others = [], myTurn, slow, closes = Infinity } = place;
    const closed = hasClosed(place);
    const closing = closes - Date.now() < (slow ? SLOW_CLOSING_WARNING_MS : CLOSING_WARNING_MS);
    return (
      <ReturnTile
        key={code}
        game={game}
        to={`/t/${code}`}
        kind={closed ? "closed" : myTurn ? "my-turn" : "waiting"}
      >
        {others.length > 0 && (
          <span>{t("With {names}", { names: listed(others.map(isolate)) })}</span>
        )}
        <span class="state">{stateOf(entry)}</span>
        {closing && !closed && closes > Date.now() && (
          <span class="closing">
            {t("This table closes on {when}.", { when: momentOf(closes) })}
          </span>
        )}
      </ReturnTile>
    );
  });
}
