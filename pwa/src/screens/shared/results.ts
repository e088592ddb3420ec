/** The finished games that this phone remembers. */

import type { Update } from "../../generated/protocol";
import { stored } from "../../platform/storage";

export interface Result {
  id: string;
  when: number;
  game: string;
  mode: string;
  names: string[];
  won: boolean;
  /** On a phone passed round, the best of the people who shared it. */
  score?: number;
}

const RECENT = 100;
export const results = stored<Result[]>("results", []);

const idOf = (update: Update): string => `${update.table}/${update.match?.number}`;
const kindOf = (result: Pick<Result, "game" | "mode"> & { names: unknown[] }): string =>
  `${result.game}/${result.mode}/${result.names.length}`;

/** The best result for each game, mode and size of table; of equals, the first achieved. */
export function bests(all: Result[]): Result[] {
  const best = new Map<string, Result>();
  for (const result of all) {
    if (
      result.score !== undefined &&
      result.score >= (best.get(kindOf(result))?.score ?? -Infinity)
    )
      best.set(kindOf(result), result);
  }
  return [...best.values()];
}

export function bestBefore(update: Update): number | undefined {
  const others = results.current.value.filter((result) => result.id !== idOf(update));
  return bests(others).find(
    (result) => kindOf(result) === kindOf({ ...update, names: update.seats }),
  )?.score;
}

export function noteResult(update: Update): void {
  const outcome = update.match?.outcome;
  const ours = update.seats.flatMap((who, seat) =>
    (update.one_phone ? !who.bot : seat === update.seat) ? [seat] : [],
  );
  if (!outcome || !ours.length) return;
  const scores = ours.flatMap((seat) => outcome.scores?.[seat] ?? []);
  const result: Result = {
    id: idOf(update),
    when: Date.now(),
    game: update.game,
    mode: update.mode,
    names: update.seats.map((who) => who.name),
    won: ours.some((seat) => outcome.winners.includes(seat)),
    score: scores.length ? Math.max(...scores) : undefined,
  };
  results.change((old) => {
    if (old.some(({ id }) => id === result.id)) return old;
    const kept = bests(old);
    return [result, ...old.filter((other, index) => index < RECENT || kept.includes(other))];
  });
}
