import { useEffect, useState } from "preact/hooks";
import { type Event, FACTS } from "../../generated/link-o";
import { CUES, type Cue, cue } from "../../platform/feedback";
import { t } from "../../platform/language";
import { tip } from "../../ui/tips";
import { announce } from "../../ui/toasts";
import { useEvents } from "../events";
import { twinOf } from "./geometry";
import { type LinkTable, ringOf } from "./table";
import { retell } from "./words";

const PARTY_MS = 2400;
const LAST_TILE_MS = 1500;
const VICTORY_MS = 3000;
const PENTATONIC = [0, 2, 4, 7, 9];

/** What has just happened, for as long as the table should dwell on it. */
export interface Moment {
  ms: number;
  /** The rings to celebrate: those just closed, and at a win all four. */
  rings: string[];
  /** The round is over, and its board is still on show. */
  ending: boolean;
}

function cueFor(event: Event, seat: number | null): Cue | undefined {
  switch (event.type) {
    case "laid": {
      // Each end has its note, so a tile starts on the note that its neighbour ended on.
      const key = FACTS.rings.indexOf(ringOf(event.tile)) * 2;
      const notes = [...event.tile.slice(1)].map((end) => key + (PENTATONIC[Number(end)] ?? 12));
      return { notes, step: 0.09, ring: 0.35, buzz: CUES.tap.buzz };
    }
    case "closed":
      return { ...CUES.win, step: 0.07, ring: 1.2 };
    case "drew":
      return CUES.swish;
    case "passed":
      return { notes: [0, -3], step: 0.12, ring: 0.3 };
    case "ended":
      return seat === null || event.winners.includes(seat) ? CUES.win : CUES.loss;
    default:
      return undefined;
  }
}

function advise(event: Event): void {
  if (event.type === "closed")
    tip(
      "link-o-closed",
      t("Whoever fills a ring’s last space scores {points}.", { points: event.points }),
    );
  if (event.type === "drew")
    tip("link-o-drew", t("When no tile fits, a player draws until one does."));
  if (event.type === "passed")
    tip("link-o-passed", t("The bag is empty. If everyone passes, the least in hand wins."));
  if (event.type !== "laid") return;
  if (twinOf(ringOf(event.tile), event.space))
    tip("link-o-junction", t("A junction is part of two rings. Play can go on along both."));
  if (event.tile.includes("*")) tip("link-o-wild", t("A star matches any end."));
}

/** Sounds and tells each move. */
export function useMoments(table: LinkTable): Moment | undefined {
  const [moment, setMoment] = useState<Moment>();
  useEvents(table, (events) => {
    if (!events.length) setMoment(undefined);
    const told = retell(table, events);
    if (!told) return;
    announce(told);
    const sound = events.flatMap((event) => cueFor(event, table.seat) ?? []).at(-1);
    if (sound) cue(sound);
    const closed = events.flatMap((event) => (event.type === "closed" ? event.ring : []));
    const ending = events.some((event) => event.type === "scored");
    const won = events.some((event) => event.type === "ended");
    if (!ending) events.toReversed().forEach(advise);
    if (!closed.length && !ending) return;
    const ms = won ? VICTORY_MS : closed.length ? PARTY_MS : LAST_TILE_MS;
    table.hold(ms);
    setMoment({ ms, rings: won ? FACTS.rings : closed, ending });
  });
  useEffect(() => {
    const timer = moment && setTimeout(() => setMoment(undefined), moment.ms);
    return () => clearTimeout(timer);
  }, [moment]);
  return moment;
}
