/** The finished games that this phone remembers. They come in through `admission.ts` alone. */

import { computed } from "@preact/signals";
import type { News, SetStrength, Update } from "../generated/protocol";
import { isLate } from "./days";
import { dealOf } from "./decks";
import { type Item, item } from "./item";
import { mended } from "./mend";

export interface Result {
  id: string;
  when: number;
  /** `when` is the table's time for the game's end. Otherwise it is when the phone saw that. */
  dated?: boolean;
  /** The minutes by which the phone's clock was then ahead of UTC. Older entries do not say. */
  offset?: number;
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
  /** The later level from which it was practice. Such a game has no score. */
  level?: number;
  /** Of the strongest bot that had a seat of its own. Older entries do not say. */
  strength?: SetStrength["strength"];
}

/** One person's score in one game. */
export interface Feat {
  result: Result;
  score: number;
  /** Left out for the phone's owner. */
  guest?: string;
}

const MODEL: Required<Result> = {
  ...{ id: "", game: "", mode: "", deck: "", when: 0, offset: 0, score: 0, seat: 0, level: 0 },
  ...{ dated: true, won: true, hinted: true, again: true, strength: "medium" },
  ...{ names: [""], winners: [""], guests: [{ name: "", score: 0 }] },
};

const isWhole = (entry: Partial<Result> | undefined): entry is Result =>
  [entry?.id, entry?.when, entry?.game, entry?.mode, entry?.names].every(
    (field) => field !== undefined,
  );

/** Newest first. Only the first game on a deck is not `again`, whatever an entry says of itself. */
export function judged(all: Result[]): Result[] {
  const sorted = all.toSorted((a, b) => b.when - a.when);
  const deals = sorted.map(({ game, deck }) => deck && dealOf(game, deck));
  const firsts = new Map(deals.map((deal, index) => [deal, index]));
  return sorted.map((result, index) => {
    const again = Boolean(deals[index]) && firsts.get(deals[index]) !== index;
    return again === Boolean(result.again) ? result : { ...result, again: again || undefined };
  });
}

// An earlier release may be open in another tab, and writes over any format but 1.
const store = item<Result[]>("results", [], [], (all) =>
  all.map((entry) => mended(entry, MODEL)).filter(isWhole),
);
const current = computed(() => judged(store.current.value));
export const results: Item<Result[]> = { ...store, current, fresh: () => judged(store.fresh()) };

const kindOf = (result: Pick<Result, "game" | "mode"> & { names: unknown[] }): string =>
  `${result.game}/${result.mode}/${result.names.length}`;

const featsOf = (result: Result): Feat[] =>
  [{ name: undefined, score: result.score }, ...(result.guests ?? [])].flatMap(({ name, score }) =>
    score === undefined ? [] : { result, score, guest: name },
  );

/** Toward a best or an average. */
export const counts = (result: Result): boolean =>
  !result.hinted && !result.again && !isLate(result);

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

/** The owner's best in the games like this one that ended before it, or that of this very team. */
export function bestBefore(update: Update, ofTeam = false): number | undefined {
  const kind = kindOf({ ...update, names: update.seats });
  const ended = resultOf(update)?.when ?? update.match?.ended ?? Infinity;
  const earlier = current.value.filter((other) => other.when < ended && kindOf(other) === kind);
  const together = ({ names }: Result) => update.seats.every(({ name }) => names.includes(name));
  const own = bests(ofTeam ? earlier.filter(together) : earlier).find(({ guest }) => !guest)?.score;
  const atTable = update.match?.best;
  return own === undefined ? atTable : Math.max(own, atTable ?? own);
}

/** An entry that is not `dated` can be told from another of its id only by its score. */
function find(one: Pick<Result, "id" | "game" | "when" | "score">): Result | undefined {
  return current.value.find(
    (other) =>
      other.id === one.id &&
      other.game === one.game &&
      (other.dated ? other.when === one.when : other.score === one.score),
  );
}

/** This game's entry, once it has one. */
export function resultOf(update: Update): Result | undefined {
  const { table, game, match } = update;
  if (!match?.outcome) return undefined;
  const score = match.outcome.scores?.[ownSeat(update) ?? -1];
  return find({ id: `${table}/${match.number}`, game, when: match.ended ?? 0, score });
}

/** The entry for a result in a table's news, if it has one. */
export function noted(table: string, { at, game, result, seats = [] }: News): Result | undefined {
  const score = result?.outcome.scores?.[seats[0] ?? -1];
  return find({ id: `${table}/${result?.match}`, game, when: at, score });
}
