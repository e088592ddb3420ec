/** The daily deck. Its name is the day on the phone's own calendar, and the rules deal from that. */

import type { Result } from "../../storage/results";
import { dateOf } from "../../ui/words";

/** A game that was begun before midnight may end after it. */
const GRACE_MS = 3 * 3_600_000;

export const isDay = (deck: string | undefined): deck is string =>
  /^\d{4}-\d\d-\d\d$/.test(deck ?? "");

export function dayOf(when: number, later = 0): string {
  const date = new Date(when);
  const day = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate() + later);
  return new Date(day).toISOString().slice(0, 10);
}

export const dayInWords = (day: string): string =>
  dateOf(Date.parse(day), { dateStyle: "long", timeZone: "UTC" });

/** The first game on that deck, which is the one that counts. */
export const firstOn = (all: Result[], game: string, deck: string): Result | undefined =>
  all.findLast((result) => result.game === game && result.deck === deck);

/** How many days in a row were played on the day, up to today or yesterday. */
export function streak(all: Result[], game: string, now = Date.now()): number {
  const inTime = all.filter(
    (result) =>
      result.game === game && isDay(result.deck) && dayOf(result.when - GRACE_MS) <= result.deck,
  );
  const days = new Set(inTime.map(({ deck }) => deck));
  const from = days.has(dayOf(now)) ? 0 : -1;
  let length = 0;
  while (days.has(dayOf(now, from - length))) length++;
  return length;
}
