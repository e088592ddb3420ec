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
  /** The first release noted no seat, and noted the winners only on a phone passed round. */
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
export const results = stored<Result[]>("results", []);

const idOf = (update: Update): string => `${update.table}/${update.match?.number}`;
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

/** This game's entry, once it has one. */
export const resultOf = (update: Update, all = results.current.value): Result | undefined =>
  update.match?.outcome &&
  all.find(
    ({ id, game, score }) =>
      id === idOf(update) &&
      game === update.game &&
      score === update.match?.outcome?.scores?.[ownSeat(update) ?? -1],
  );

/** Newest first. The oldest make room, unless they hold a best. */
export function trimmed(all: Result[]): Result[] {
  const kept = bests(all).map((feat) => feat.result);
  return all.filter((result, index) => index < KEPT || kept.includes(result));
}

export function noteResult(update: Update): void {
  const { outcome, deck, hinted } = update.match ?? {};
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
    seat: own,
    winners: names.filter((_, seat) => outcome.winners.includes(seat)),
    ...(guests.length && { guests }),
    deck,
    hinted,
  };
  results.change((old) => {
    if (resultOf(update, old)) return old;
    const again = (deck && old.some((other) => other.deck === deck)) || undefined;
    return trimmed([{ ...result, again }, ...old]);
  });
}
