import { useEffect, useState } from "preact/hooks";
import { type Closed, type Event, FACTS } from "../../generated/link-o";
import { CUES, type Cue, cue } from "../../platform/feedback";
import { announce } from "../../ui/notices";
import { useEvents } from "../events";
import { type LinkTable, ringOf } from "./table";
import { retell, tell } from "./words";

const PARTY_MS = 2400;
const LAST_TILE_MS = 1500;
const PENTATONIC = [0, 2, 4, 7, 9];

/** What has just happened, for as long as the table should dwell on it. */
export interface Moment {
  ms: number;
  closed: Closed[];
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

/** Sounds and tells each move. `news` is what the last of them came to. */
export function useMoments(table: LinkTable): { news: Event[]; moment: Moment | undefined } {
  const [news, setNews] = useState<Event[]>([]);
  const [moment, setMoment] = useState<Moment>();
  useEvents(table, (events) => {
    const told = events.filter((event) => tell(table, event));
    if (!told.length) return;
    announce(retell(table, told));
    setNews(told.slice(told.length > 1 ? 1 : 0));
    const sound = events.flatMap((event) => cueFor(event, table.seat) ?? []).at(-1);
    if (sound) cue(sound);
    const closed = events.filter((event) => event.type === "closed");
    const ending = events.some((event) => event.type === "scored");
    if (!closed.length && !ending) return;
    const ms = closed.length ? PARTY_MS : LAST_TILE_MS;
    table.hold(ms);
    setMoment({ ms, closed, ending });
  });
  useEffect(() => {
    const timer = moment && setTimeout(() => setMoment(undefined), moment.ms);
    return () => clearTimeout(timer);
  }, [moment]);
  return { news, moment };
}
