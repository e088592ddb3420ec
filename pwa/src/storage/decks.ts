/**
 * Which deck a name stands for, where there is no engine to ask. The rule is the core's, in
 * `nmbr9/decks.py`, which also gives the cases that `decks.test.ts` holds this to.
 */

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { DECKS } from "../generated/decks";

const [DAY, CODE] = [new RegExp(`^${DECKS.day}$`), new RegExp(`^${DECKS.code}$`)];
/** A long history has hundreds of days, and each takes twenty hashes. */
const dealt = new Map<string, string>();

type Day = `${number}-${number}-${number}`;

export const isDay = (deck: string | undefined): deck is Day => DAY.test(deck ?? "");

/** Its cards in their order, a digit each. Nothing, if that is not the name of a deck. */
export function orderOf(name: string): string | undefined {
  if (isDay(name)) return dealt.get(name) ?? deal(name);
  if (!CODE.test(name)) return undefined;
  const number = (BigInt(`0x${name}`) * BigInt(DECKS.unscramble)) % BigInt(DECKS.modulus);
  const order = String(number).padStart(DECKS.cards.length, "0");
  return [...order].sort().join("") === DECKS.cards ? order : undefined;
}

function deal(day: string): string {
  const lots = [...DECKS.cards].map(
    (card, place) => bytesToHex(sha256(utf8ToBytes(`${day} ${place}`))) + card,
  );
  const order = lots
    .sort()
    .map((lot) => lot.at(-1))
    .join("");
  dealt.set(day, order);
  return order;
}

/** The same for a day and for the code that spells its order. */
export const dealOf = (game: string, deck: string): string => `${game}/${orderOf(deck) ?? deck}`;
