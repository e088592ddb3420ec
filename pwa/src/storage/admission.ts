/** The one way into the history, for a game that was played here and for one from a file. */

import type { News } from "../generated/protocol";
import { dealOf, isDay } from "./decks";
import { dropRecords } from "./records";
import { bests, judged, keyOf, type Result, results } from "./results";
import { offsetOf } from "./zones";

export const KEPT = 2000;

export interface Admission {
  /** For each arrival, the key of its entry, new or not. Nothing, if it is too old to be kept. */
  keys: (string | undefined)[];
  added: number;
  stored: boolean;
}

/** `write` decides whether what cannot be stored is kept in memory. */
export function admit(arrivals: Result[], write = results.change): Admission {
  let before: string[] = [];
  let keys: string[] = [];
  const stored = write((old) => {
    const merged = merge(old, arrivals);
    [before, keys] = [old.map(keyOf), merged.keys];
    return trimmed(judged(merged.all));
  });
  const [was, now] = [new Set(before), new Set(results.current.peek().map(keyOf))];
  // Only these: a record that the list lacks may be one of a list that could not be read.
  if (stored) dropRecords(before.filter((key) => !now.has(key)));
  return {
    keys: keys.map((key) => (now.has(key) ? key : undefined)),
    added: [...now].filter((key) => !was.has(key)).length,
    stored,
  };
}

/** A game that one phone dated itself, and another took from its table, has two times. */
function merge(old: Result[], arrivals: Result[]): { all: Result[]; keys: string[] } {
  const mark = ({ id, game, score }: Result, dated = false) => `${id} ${game} ${score} ${dated}`;
  const known = new Map<string, string>();
  const know = (one: Result) =>
    known.set(keyOf(one), keyOf(one)).set(mark(one, one.dated), keyOf(one));
  for (const one of old) know(one);
  const added: Result[] = [];
  const keys = arrivals.map((one) => {
    const key = known.get(keyOf(one)) ?? known.get(mark(one, !one.dated));
    if (key) return key;
    know(one);
    added.push(one);
    return keyOf(one);
  });
  return { all: [...added, ...old], keys };
}

/** The oldest make room, unless a best, a streak or a later game on their deck rests on them. */
function trimmed(all: Result[]): Result[] {
  const holders = new Set(bests(all).map((feat) => feat.result));
  const repeated = new Set(
    all.flatMap(({ game, deck = "", again }) => (again ? dealOf(game, deck) : [])),
  );
  return all.filter((result, index) => {
    const { game, deck = "", again } = result;
    if (index < KEPT || holders.has(result)) return true;
    return !again && (isDay(deck) || repeated.has(dealOf(game, deck)));
  });
}

/** Nothing, unless this is the result of a game that the phone played. */
export function resultIn(
  table: string,
  { at, game, result, seats = [] }: News,
): Result | undefined {
  const [own, ...others] = seats;
  if (!result || own === undefined) return undefined;
  const { names, outcome, deck, hinted, level, strength } = result;
  // A bot made the rest of that score.
  const scoreOf = (seat: number) =>
    outcome.resigned?.includes(seat) ? undefined : outcome.scores?.[seat];
  const guests = others.map((seat) => ({ name: names[seat] ?? "", score: scoreOf(seat) }));
  const id = `${table}/${result.match}`;
  return {
    id,
    when: at,
    dated: true,
    offset: offsetOf(id, at),
    game,
    mode: result.mode,
    names,
    won: outcome.winners.includes(own),
    score: scoreOf(own),
    seat: own,
    winners: names.filter((_, seat) => outcome.winners.includes(seat)),
    ...(guests.length && { guests }),
    deck,
    hinted,
    level,
    strength,
  };
}
