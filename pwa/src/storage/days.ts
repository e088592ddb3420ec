/** Whether a day's deck was played on its day. Days are counted from 1970, so they can be subtracted. */

import { isDay } from "./decks";

export const DAY_MS = 86_400_000;
/** A game that was begun before midnight may end after it. */
const GRACE_MS = 3 * 3_600_000;
/** An entry that does not say where it was played is in time if it was so anywhere. */
const WESTERNMOST = -12 * 60;

interface Played {
  deck?: string;
  when: number;
  offset?: number;
}

export const dayAt = (when: number, offset: number): number =>
  Math.floor((when + offset * 60_000) / DAY_MS);

export const dayOfDeck = ({ deck = "" }: Played): number => Date.parse(deck) / DAY_MS;

export const isInTime = (played: Played): boolean =>
  isDay(played.deck) &&
  dayAt(played.when - GRACE_MS, played.offset ?? WESTERNMOST) <= dayOfDeck(played);

export const isLate = (played: Played): boolean => isDay(played.deck) && !isInTime(played);
