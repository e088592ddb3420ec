/** Whom the table is missing, and what this phone may offer to do about it. The server decides. */

import {
  NUDGE_AFTER_MS,
  NUDGE_EVERY_MS,
  STAND_IN_AFTER_MS,
  WATCHERS_STAND_IN_AFTER_MS,
} from "../../generated/catalogue";
import type { SeatView, Update } from "../../generated/protocol";

export interface Missing {
  who: SeatView;
  nudge: "offered" | "sent" | undefined;
  standIn: boolean;
}

const waited = (who: SeatView, now: number): number => now - (who.awaited_since ?? now);

export const isAbsent = (who: SeatView, now: number): boolean =>
  Boolean(who.away || who.idle) || waited(who, now) >= STAND_IN_AFTER_MS;

/** Of the people about whom something can be done, the one who has been awaited longest. */
export function mostMissed(update: Update, now: number): Missing | undefined {
  if (update.one_phone) return undefined;
  const playing = update.match && !update.match.outcome;
  const people = update.seats.filter((who) => !who.bot || who.reserved);
  const mayStandIn = (who: SeatView) =>
    update.seat !== undefined ||
    waited(who, now) >= WATCHERS_STAND_IN_AFTER_MS ||
    people.every((other) => isAbsent(other, now));
  return update.seats
    .filter((who, seat) => !who.bot && seat !== update.seat && (playing || who.awaited_since))
    .sort((a, b) => waited(b, now) - waited(a, now))
    .map((who): Missing => {
      const sent = now - (who.nudged ?? 0) < NUDGE_EVERY_MS;
      const slow = !who.away && waited(who, now) >= NUDGE_AFTER_MS;
      return {
        who,
        nudge: slow ? (sent ? "sent" : "offered") : undefined,
        standIn: isAbsent(who, now) && mayStandIn(who),
      };
    })
    .find(({ nudge, standIn }) => nudge || standIn);
}
