/** The tables that this phone is at. */

import { t } from "../../platform/language";
import { hasClosed, openPlaces, type Place } from "../../storage/places";
import { isolate, listed, momentOf } from "../../ui/words";
import { inWords } from "../shared/news";
import { ReturnTile } from "../shared/ReturnTile";

type Entry = [code: string, Place];

const FEWEST_ON_TOP = 2;
const RESTING = 3;

function rank([, { myTurn, wanted, news, stage, slow }]: Entry): number {
  if (myTurn || wanted) return 0;
  if (news || stage === "playing") return 1;
  return slow && stage === "lobby" ? 2 : RESTING;
}

/** Your turns, then news and the other games that are on. Tables with none make way for the home screen. */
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
    lost: t("You are no longer at this table"),
  }[stage];
}

export function Tables({ entries }: { entries: Entry[] }) {
  return entries.map((entry) => {
    const [code, place] = entry;
    const { game, others = [], myTurn, wanted, news, closing, closes = 0 } = place;
    const closed = hasClosed(place);
    const told = news && news.what !== "closing" && inWords(news);
    return (
      <ReturnTile
        key={code}
        game={game}
        to={`/t/${code}`}
        kind={closed ? "closed" : myTurn || wanted ? "my-turn" : "waiting"}
      >
        {others.length > 0 && (
          <span>{t("With {names}", { names: listed(others.map(isolate)) })}</span>
        )}
        {told && <span class="news">{told}</span>}
        {!(told && place.stage === "lost") && <span class="state">{stateOf(entry)}</span>}
        {closing && !closed && closes > Date.now() && (
          <span class="closing">
            {t("This table closes on {when}.", { when: momentOf(closes) })}
          </span>
        )}
      </ReturnTile>
    );
  });
}
