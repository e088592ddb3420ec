/** The finished games that this phone remembers. */

import type { Update } from "../../generated/protocol";
import { stored } from "../../platform/storage";

export interface Result {
  id: string;
  when: number;
  game: string;
  mode: string;
  names: string[];
  /** These two are the phone's owner's. */
  won: boolean;
  score?: number;
  /** On a phone passed round: who won, and the others who shared it. */
  winners?: string[];
  guests?: { name: string; score?: number }[];
}

/** One person's score in one game. */
export interface Feat {
  result: Result;
  score: number;
  /** Left out for the phone's owner. */
  guest?: string;
}

const RECENT = 100;
export const results = stored<Result[]>("results", []);

const idOf = (update: Update): string => `${update.table}/${update.match?.number}`;
const kindOf = (result: Pick<Result, "game" | "mode"> & { names: unknown[] }): string =>
  `${result.game}/${result.mode}/${result.names.length}`;

const featsOf = (result: Result): Feat[] =>
  [{ name: undefined, score: result.score }, ...(result.guests ?? [])].flatMap(({ name, score }) =>
    score === undefined ? [] : { result, score, guest: name },
  );

/** Each person's best for each game, mode and size of table; of equals, the first achieved. */
export function bests(all: Result[]): Feat[] {
  const best = new Map<string, Feat>();
  for (const feat of all.flatMap(featsOf)) {
    const key = `${kindOf(feat.result)}/${feat.guest?.toLowerCase() ?? ""}`;
    if (feat.score >= (best.get(key)?.score ?? -Infinity)) best.set(key, feat);
  }
  return [...best.values()];
}

/** The seat of the phone's owner, whoever holds the phone. */
export const ownSeat = (update: Update): number | undefined => (update.one_phone ? 0 : update.seat);

/** The owner's best in other games like this one. */
export function bestBefore(update: Update): number | undefined {
  const others = results.current.value.filter((result) => result.id !== idOf(update));
  const kind = kindOf({ ...update, names: update.seats });
  return bests(others).find(({ result, guest }) => !guest && kindOf(result) === kind)?.score;
}

export function noteResult(update: Update): void {
  const outcome = update.match?.outcome;
  const own = ownSeat(update);
  if (!outcome || own === undefined) return;
  const names = update.seats.map((who) => who.name);
  const guests = update.seats.flatMap(({ name, bot }, seat) =>
    update.one_phone && !bot && seat !== own ? { name, score: outcome.scores?.[seat] } : [],
  );
  const result: Result = {
    id: idOf(update),
    when: Date.now(),
    game: update.game,
    mode: update.mode,
    names,
    won: outcome.winners.includes(own),
    score: outcome.scores?.[own],
    ...(guests.length && {
      guests,
      winners: names.filter((_, seat) => outcome.winners.includes(seat)),
    }),
  };
  results.change((old) => {
    if (old.some(({ id }) => id === result.id)) return old;
    const kept = bests(old).map((feat) => feat.result);
    return [result, ...old.filter((other, index) => index < RECENT || kept.includes(other))];
  });
}
