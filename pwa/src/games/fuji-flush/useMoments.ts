import { useEffect, useRef } from "preact/hooks";
import type { Event, View } from "../../generated/fuji-flush";
import { CUES, type Cue, cue } from "../../platform/feedback";
import { t } from "../../platform/language";
import { tip } from "../../ui/tips";
import { announce } from "../../ui/toasts";
import { useEvents } from "../events";
import type { FujiTable } from "./table";
import { tellMove } from "./words";

/** These keep time with the animations in cards.css and scenery.css. */
const FLUSH_AT_MS = 450;
const LINGER_MS = 1500;
const SUNRISE_MS = 3000;
const PUSH: Cue = { notes: [12, 16, 19, 24], step: 0.07, buzz: [20, 40, 20] };

/** Sounds and tells each move, and keeps the cover or the result back until it has been seen. */
export function useMoments(table: FujiTable): void {
  const timers = useRef<ReturnType<typeof setTimeout>[]>([]).current;
  const stop = () => timers.splice(0).forEach(clearTimeout);
  useEffect(() => stop, []);

  useEvents(table, (events, next) => {
    const has = (type: Event["type"]) => events.some((event) => event.type === type);
    if (!has("played")) return;
    stop();
    announce(tellMove(table, events));
    if (has("ended")) table.hold(SUNRISE_MS);
    else advise(events, next);
    if (has("flushed") || has("pushed_through")) table.hold(LINGER_MS + 200);
    for (const [ms, sound] of sounds(table, events)) timers.push(setTimeout(cue, ms, sound));
  });
}

function advise(events: Event[], { groups }: View): void {
  for (const event of events.toReversed()) {
    if (event.type === "pushed_through")
      tip("fuji-flush-pushed", t("A card that lasts until its owner’s turn is gone for good."));
    if (event.type === "flushed")
      tip("fuji-flush-flushed", t("A stronger card flushes weaker ones. Their owners draw again."));
    if (event.type !== "played") continue;
    if (event.joined.length)
      tip("fuji-flush-joined", t("Equal numbers join. Each is as strong as their total."));
    if (groups.some(({ strength }) => strength > event.strength))
      tip("fuji-flush-stays", t("Only the card just played attacks, so a lower one can stay."));
  }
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
