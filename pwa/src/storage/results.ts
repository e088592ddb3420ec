/** The finished games that this phone remembers. */

import type { News, Update } from "../generated/protocol";
import { item } from "./item";

export interface Result {
  id: string;
  when: number;
  /** `when` is the table's time for the game's end. Otherwise it is when the phone saw that. */
  dated?: boolean;
  game: string;
  mode: string;
  names: string[];
  /** These two are the phone's owner's. */
  won: boolean;
  score?: number;
  /** The oldest entries have no seat, and the winners only if the phone was passed round. */
  seat?: number;
  winners?: string[];
  /** On a phone passed round, the others who shared it. */
  guests?: { name: string; score?: number }[];
  deck?: string;
  /** Neither a game with hints nor one whose deck had been played before sets a best. */
  hinted?: boolean;
  again?: boolean;
}

/** One person's score in one game. */
export interface Feat {
  result: Result;
  score: number;
  /** Left out for the phone's owner. */
  guest?: string;
}

const KEPT = 2000;
export const results = item<Result[]>("results", []);

const kindOf = (result: Pick<Result, "game" | "mode"> & { names: unknown[] }): string =>
  `${result.game}/${result.mode}/${result.names.length}`;

const featsOf = (result: Result): Feat[] =>
  [{ name: undefined, score: result.score }, ...(result.guests ?? [])].flatMap(({ name, score }) =>
    score === undefined ? [] : { result, score, guest: name },
  );

export const counts = ({ hinted, again }: Result): boolean => !hinted && !again;

/** Unlike an id, which comes again when a table's code does, this is never shared. */
export const keyOf = ({ id, when }: Result): string => `${id.replace(/\W/g, "-")}-${when}`;

/** Each person's best for each game, mode and size of table; of equals, the first achieved. */
export function bests(all: Result[]): Feat[] {
  const best = new Map<string, Feat>();
  for (const feat of all.filter(counts).flatMap(featsOf)) {
    const key = `${kindOf(feat.result)}/${feat.guest?.toLowerCase() ?? ""}`;
    if (feat.score >= (best.get(key)?.score ?? -Infinity)) best.set(key, feat);
  }
  return [...best.values()];
}

/** The seat of the phone's owner, whoever holds the phone. */
export const ownSeat = (update: Update): number | undefined => (update.one_phone ? 0 : update.seat);

/** The owner's best in other games like this one. */
export function bestBefore(update: Update): number | undefined {
  const [kind, own] = [kindOf({ ...update, names: update.seats }), resultOf(update)];
  const others = results.current.value.filter((other) => other !== own && kindOf(other) === kind);
  return bests(others).find(({ guest }) => !guest)?.score;
}

/** An entry that is not `dated` can be told from another of its id only by its score. */
const isGame = (other: Result, one: Pick<Result, "id" | "game" | "when" | "score">): boolean =>
  other.id === one.id &&
  other.game === one.game &&
  (other.dated ? other.when === one.when : other.score === one.score);

/** This game's entry, once it has one. */
export function resultOf(update: Update): Result | undefined {
  const { table, game, match } = update;
  if (!match?.outcome) return undefined;
  const score = match.outcome.scores?.[ownSeat(update) ?? -1];
  const one = { id: `${table}/${match.number}`, game, when: match.ended ?? 0, score };
  return results.current.value.find((other) => isGame(other, one));
}

export const isNoted = (table: string, when: number): boolean =>
  results.current.peek().some((each) => each.when === when && each.id.startsWith(table));

/** The entry for a result in a table's news, if it has one. */
export function noted(table: string, { at, game, result, seats = [] }: News): Result | undefined {
  const score = result?.outcome.scores?.[seats[0] ?? -1];
  const one = { id: `${table}/${result?.match}`, game, when: at, score };
  return results.current.value.find((other) => isGame(other, one));
}

/** Newest first. The oldest make room, unless they hold a best. */
export function trimmed(all: Result[]): Result[] {
  const kept = bests(all).map((feat) => feat.result);
  return all.filter((result, index) => index < KEPT || kept.includes(result));
}

/** Its entry, new or not. Nothing, unless this is the result of a game that the phone played. */
export function noteResult(
  table: string,
  { at, game, result, seats = [] }: News,
): Result | undefined {
  const [own, ...others] = seats;
  if (!result || own === undefined) return undefined;
  const { names, outcome, deck, hinted } = result;
  // A bot made the rest of that score.
  const scoreOf = (seat: number) =>
    outcome.resigned?.includes(seat) ? undefined : outcome.scores?.[seat];
  const guests = others.map((seat) => ({ name: names[seat] ?? "", score: scoreOf(seat) }));
  const entry: Result = {
    id: `${table}/${result.match}`,
    when: at,
    dated: true,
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
  };
  results.change((old) => {
    if (old.some((other) => isGame(other, entry))) return old;
    const again = (deck && old.some((other) => other.deck === deck)) || undefined;
    return trimmed([{ ...entry, again }, ...old].sort((a, b) => b.when - a.when));
  });
  return results.current.peek().find((other) => isGame(other, entry));
}
