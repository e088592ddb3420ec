/** The server's tables at which something waits for this phone. */

import { TABLE_IDLE_MS } from "../../generated/catalogue";
import { unchecked } from "../../net/survey";
import { t } from "../../platform/language";
import { hasClosed, openPlaces, type Place } from "../../storage/places";
import { dateOf, isolate, listed, momentOf } from "../../ui/words";
import { inWords } from "../shared/news";
import { ReturnTile } from "./ReturnTile";

type Entry = [code: string, Place];

/** Every turn, all news and each kept table is shown. Others are, up to this many in all. */
const SHOWN = 3;
const [URGENT, PLAYING, IDLE, FINISHED] = [1, 2, 3, 4];
const SAYS_ALL = ["called", "deleted"];
const INTERVAL_MS = 3 * 3_600_000;

function rank([, place]: Entry): number {
  if (place.myTurn || place.wanted) return 0;
  if (place.news || place.closing) return URGENT;
  if (place.stage === "over" && !place.title) return FINISHED;
  return hasClosed(place) || place.stage !== "playing" ? IDLE : PLAYING;
}

export const sortedTables = (): Entry[] => openPlaces().sort((a, b) => rank(a) - rank(b));

const waitingTables = (): Entry[] =>
  sortedTables().filter(
    (entry, index) =>
      entry[1].title || rank(entry) <= URGENT || (rank(entry) < FINISHED && index < SHOWN),
  );

/** Friends may be choosing the next game at a table whose last one has only just ended. */
export function BetweenGames() {
  const entry = sortedTables().find((entry) => {
    const [, { slow, onePhone, closes = 0 }] = entry;
    const idle = Date.now() - (closes - TABLE_IDLE_MS);
    return rank(entry) === FINISHED && !slow && !onePhone && idle < INTERVAL_MS;
  });
  return entry && <TableTile code={entry[0]} place={entry[1]} />;
}

export function Waiting() {
  return waitingTables().map(([code, place]) => <TableTile key={code} code={code} place={place} />);
}

function stateOf(place: Place): string {
  const { stage = "playing", myTurn, awaited, title, here, closes = 0 } = place;
  if (myTurn) return t("Your turn");
  if (awaited?.length) return t("Waiting for {names}.", { names: listed(awaited.map(isolate)) });
  if (here?.length)
    return t("{count, plural, one {{names} is there.} other {{names} are there.}}", {
      count: here.length,
      names: listed(here.map(isolate)),
    });
  if (title && (stage === "lobby" || stage === "over")) return t("Your place is kept.");
  return {
    lobby: t("Not started"),
    playing: t("In progress"),
    over: t("Game finished"),
    closed: t("This table closed on {when}.", { when: momentOf(closes) }),
    gone: t("This table has closed."),
    lost: t("You are no longer at this table"),
  }[stage];
}

export function TableTile({ code, place }: { code: string; place: Place }) {
  const { game, others = [], myTurn, wanted, news, closing, closes = 0, slow, since, seen } = place;
  const closed = hasClosed(place);
  const told = news && news.what !== "closing" && inWords(news);
  const which = [
    others.length > 0 && t("With {names}", { names: listed(others.map(isolate)) }),
    t("Table {code}", { code }),
    slow && since && t("since {day}", { day: dateOf(since, { day: "numeric", month: "short" }) }),
  ];
  return (
    <ReturnTile
      game={game}
      to={`/t/${code}`}
      title={place.title}
      kind={closed ? "closed" : (myTurn || wanted) && !unchecked.value ? "my-turn" : "waiting"}
    >
      {told && <span class="news">{told}</span>}
      {!(told && (place.stage === "lost" || SAYS_ALL.includes(news.what))) && (
        <span class="state">{stateOf(place)}</span>
      )}
      {unchecked.value && !closed && (
        <span class="closing">
          {t("Could not check. That was on {when}.", { when: momentOf(seen) })}
        </span>
      )}
      {!place.title && <span>{which.filter(Boolean).join(" · ")}</span>}
      {closing && !closed && closes > Date.now() && (
        <span class="closing">{t("This table closes on {when}.", { when: momentOf(closes) })}</span>
      )}
    </ReturnTile>
  );
}
