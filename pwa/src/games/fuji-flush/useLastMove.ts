import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Event } from "../../generated/fuji-flush";
import { CUES, type Cue, cue } from "../../platform/feedback";
import { flyFrom } from "../../ui/motion";
import { announce } from "../../ui/notices";
import { seatElement } from "../../ui/Seat";
import { useEvents } from "../events";
import { aftermath, type Drawn } from "./groups";
import type { FujiTable } from "./table";
import { tellMove } from "./words";

/** These three keep time with the animations in cards.css. */
const FLIGHT_MS = 380;
const FLUSH_AT_MS = 450;
const LINGER_MS = 1500;
const PUSH: Cue = { notes: [12, 16, 19, 24], step: 0.07, buzz: [20, 40, 20] };

const pieces = (): HTMLElement[] => [
  ...document.querySelectorAll<HTMLElement>(".fuji-pond [data-place]"),
];

export interface LastMove {
  events: Event[];
  /** For a moment after the move, the table with whatever is leaving it. */
  groups?: Drawn[] | undefined;
  /** For as long, the seats that draw a card. */
  drew?: number[];
}

/** Plays each move out: the card lands, what it beats is washed away, and what lasted rises. */
export function useLastMove(table: FujiTable): LastMove {
  const [last, setLast] = useState<LastMove>({ events: [] });
  const origins = useRef(new Map<string | undefined, DOMRect>()).current;
  const timers = useRef<ReturnType<typeof setTimeout>[]>([]).current;
  const stop = () => timers.splice(0).forEach(clearTimeout);
  const notePlaces = () => {
    for (const piece of pieces()) origins.set(piece.dataset.place, piece.getBoundingClientRect());
  };
  useEffect(() => stop, []);

  useEvents(table, (events, next) => {
    const played = events.find((event) => event.type === "played");
    if (!played) return;
    stop();
    notePlaces();
    const source = played.seat === table.seat ? null : seatElement(played.seat);
    if (source) origins.set(`card ${played.seat}`, source.getBoundingClientRect());

    const groups = aftermath(table.view, events, next);
    const drew = events.flatMap((event) => (event.type === "drew" ? event.seat : []));
    setLast({ events, groups, drew });
    announce(tellMove(table, events));
    if (groups.some((group) => group.fate)) table.hold(LINGER_MS + 200);
    for (const [ms, sound] of sounds(table, events)) timers.push(setTimeout(cue, ms, sound));
    timers.push(
      setTimeout(() => {
        notePlaces();
        setLast({ events });
      }, LINGER_MS),
    );
  });

  useLayoutEffect(() => {
    // Each tray comes before its cards, which then travel only what is left of their way.
    for (const piece of pieces())
      flyFrom(piece, origins.get(piece.dataset.place) ?? null, FLIGHT_MS);
    origins.clear();
  }, [last]);
  return last;
}

function sounds({ seat }: FujiTable, events: Event[]): [ms: number, sound: Cue][] {
  return events.flatMap((event): [number, Cue][] => {
    switch (event.type) {
      case "played":
        return [[0, { notes: event.joined.length ? [0, 4, 7] : [0], step: 0.05, ring: 0.25 }]];
      case "flushed": {
        const mine = event.cards.some(([owner]) => owner === seat);
        return [[FLUSH_AT_MS, mine ? CUES.swish : { ...CUES.swish, buzz: undefined }]];
      }
      case "pushed_through":
        return [[FLUSH_AT_MS + 300, PUSH]];
      case "ended":
        return [
          [LINGER_MS - 100, seat === null || event.winners.includes(seat) ? CUES.win : CUES.loss],
        ];
      default:
        return [];
    }
  });
}
