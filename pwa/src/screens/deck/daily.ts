/** The daily deck. Its name is the day on the phone's own calendar, and the rules deal from that. */

import type { Game } from "../../games/catalogue";
import { t } from "../../platform/language";
import { DAY_MS, dayAt, dayOfDeck, isInTime } from "../../storage/days";
import { dealOf, isDay } from "../../storage/decks";
import { counts, type Result, results } from "../../storage/results";
import { offsetHere } from "../../storage/zones";
import { dateOf } from "../../ui/words";

export { isDay };

/** Tomorrow's deck may be played, and then the date line crossed. */
const MOST_DAYS_AHEAD = 2;
/** The lowest score of each band of the spread. */
const BANDS = [0, 30, 40, 50, 60, 70, 80, 90, 100];

export const dayOf = (when: number, later = 0): string =>
  new Date((dayAt(when, offsetHere(when)) + later) * DAY_MS).toISOString().slice(0, 10);

export const dayInWords = (day: string): string =>
  dateOf(Date.parse(day), { dateStyle: "long", timeZone: "UTC" });

export const deckPage = (game: Game, deck: string): string => `/deck/${game.id}/${deck}`;

export const streakInWords = (days: number): string =>
  t("{days, plural, one {# day} other {# days}} in a row", { days });

/** The first game on that deck, by either of its names. It is the one that counts. */
export function firstOn(all: Result[], game: string, deck: string): Result | undefined {
  const deal = dealOf(game, deck);
  return all.findLast((result) => result.deck && dealOf(result.game, result.deck) === deal);
}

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

export const longestStreak = (all: Result[], game: string): number =>
  Math.max(0, ...streaks(all, game).map((days) => days.length));

/** Of the daily decks that count. */
export const dailyScores = (all: Result[], game: string): number[] =>
  all
    .filter((result) => result.game === game && isDay(result.deck) && counts(result))
    .flatMap(({ score }) => score ?? []);

export const spreadOf = (scores: number[]): { from: number; to?: number; days: number }[] =>
  BANDS.map((from, band) => {
    const next = BANDS[band + 1];
    const days = scores.filter((score) => score >= from && score < (next ?? Infinity)).length;
    return { from, to: next && next - 1, days };
  });

/** The streak as this game left it. 0, unless it was a daily deck that was played in time. */
export function streakAt(result: Result): number {
  if (!isInTime(result)) return 0;
  const then = [result, ...results.current.value.filter(({ when }) => when < result.when)];
  const own = streaks(then, result.game).find((days) =>
    days.some(({ deck }) => deck === result.deck),
  );
  return own?.length ?? 0;
}
