/** The daily deck. Its name is the day on the phone's own calendar, and the rules deal from that. */

import { dealOf, isDay } from "../../storage/decks";
import { type Result, results } from "../../storage/results";
import { offsetHere } from "../../storage/zones";
import { dateOf } from "../../ui/words";

export { isDay };

const DAY_MS = 86_400_000;
/** A game that was begun before midnight may end after it. */
const GRACE_MS = 3 * 3_600_000;
/** An entry that does not say where it was played is in time if it was so anywhere. */
const WESTERNMOST = -12 * 60;
/** Tomorrow's deck may be played, and then the date line crossed. */
const MOST_DAYS_AHEAD = 2;

/** Days are counted from 1970, so that they can be subtracted. */
const dayAt = (when: number, offset: number): number =>
  Math.floor((when + offset * 60_000) / DAY_MS);
const dayOfDeck = ({ deck = "" }: Result): number => Date.parse(deck) / DAY_MS;

export const dayOf = (when: number, later = 0): string =>
  new Date((dayAt(when, offsetHere(when)) + later) * DAY_MS).toISOString().slice(0, 10);

export const dayInWords = (day: string): string =>
  dateOf(Date.parse(day), { dateStyle: "long", timeZone: "UTC" });

/** The first game on that deck, by either of its names. It is the one that counts. */
export function firstOn(all: Result[], game: string, deck: string): Result | undefined {
  const deal = dealOf(game, deck);
  return all.findLast((result) => result.deck && dealOf(result.game, result.deck) === deal);
}

const isInTime = (result: Result): boolean =>
  isDay(result.deck) &&
  dayAt(result.when - GRACE_MS, result.offset ?? WESTERNMOST) <= dayOfDeck(result);

/** Flying east can skip a date, so a day is missed only once it is over where `last` was played. */
const carriesOn = (last: Result, day: number, when: number): boolean =>
  day <= dayOfDeck(last) + 1 ||
  (last.offset !== undefined && dayAt(when, last.offset) <= dayOfDeck(last) + 1);

/** Every streak that there has been, as one game for each of its days, in their order. */
function streaks(all: Result[], game: string): Result[][] {
  const inTime = all.filter((result) => result.game === game && isInTime(result));
  const firsts = [...new Map(inTime.map((result) => [result.deck, result])).values()];
  const found: Result[][] = [];
  for (const result of firsts.sort((a, b) => dayOfDeck(a) - dayOfDeck(b))) {
    const last = found.at(-1)?.at(-1);
    if (last && carriesOn(last, dayOfDeck(result), result.when)) found.at(-1)?.push(result);
    else found.push([result]);
  }
  return found;
}

/** How many days in a row were played on the day, if no day has been missed since. */
export function streak(all: Result[], game: string, now = Date.now()): number {
  const today = dayAt(now, offsetHere(now));
  const dealt = all.filter((result) => dayOfDeck(result) <= today + MOST_DAYS_AHEAD);
  const alive = streaks(dealt, game).filter((days) =>
    days.some((result) => carriesOn(result, today, now)),
  );
  return Math.max(0, ...alive.map((days) => days.length));
}

/** The streak as this game left it. 0, unless it was a daily deck that was played in time. */
export function streakAt(result: Result): number {
  if (!isInTime(result)) return 0;
  const then = [result, ...results.current.value.filter(({ when }) => when < result.when)];
  const own = streaks(then, result.game).find((days) =>
    days.some(({ deck }) => deck === result.deck),
  );
  return own?.length ?? 0;
}
