/** Whom the table is missing, and what this phone may offer to do about it. The server decides. */

import {
  NUDGE_AFTER_MS,
  NUDGE_EVERY_MS,
  SLOW_NUDGE_AFTER_MS,
  SLOW_NUDGE_EVERY_MS,
  SLOW_STAND_IN_AFTER_MS,
  STAND_IN_AFTER_MS,
  WATCHERS_STAND_IN_AFTER_MS,
} from "../../generated/catalogue";
import type { SeatView, Update } from "../../generated/protocol";

export interface Missing {
  who: SeatView;
  nudge: "offered" | "sent" | undefined;
  standIn: boolean;
}

export const DAY_MS = 86_400_000;

export const waited = (who: SeatView, now: number): number => now - (who.awaited_since ?? now);

export const isAbsent = ({ pace }: Update, who: SeatView, now: number): boolean =>
  pace === "days"
    ? Boolean(who.idle) || waited(who, now) >= SLOW_STAND_IN_AFTER_MS
    : Boolean(who.away || who.idle) || waited(who, now) >= STAND_IN_AFTER_MS;

export function nudgeFor({ pace }: Update, who: SeatView, now: number): Missing["nudge"] {
  const slow = pace === "days";
  if ((who.away && !slow) || waited(who, now) < (slow ? SLOW_NUDGE_AFTER_MS : NUDGE_AFTER_MS))
    return undefined;
  const pause = slow ? SLOW_NUDGE_EVERY_MS : NUDGE_EVERY_MS;
  return now - (who.nudged ?? 0) < pause ? "sent" : "offered";
}

/** Of the people about whom something can be done, the one who has been awaited longest. */
export function mostMissed(update: Update, now: number): Missing | undefined {
  if (update.one_phone) return undefined;
  const playing = update.match && !update.match.outcome;
  const people = update.seats.filter((who) => !who.bot || who.reserved);
  const mayStandIn = (who: SeatView) =>
    update.seat !== undefined ||
    waited(who, now) >= WATCHERS_STAND_IN_AFTER_MS ||
    people.every((other) => isAbsent(update, other, now));
  return update.seats
    .filter((who, seat) => !who.bot && seat !== update.seat && (playing || who.awaited_since))
    .sort((a, b) => waited(b, now) - waited(a, now))
    .map((who) => ({
      who,
      nudge: nudgeFor(update, who, now),
      standIn: isAbsent(update, who, now) && mayStandIn(who),
    }))
    .find(({ nudge, standIn }) => standIn || (nudge && update.pace !== "days"));
}
