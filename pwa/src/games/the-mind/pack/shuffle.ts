/** What follows from a deal's code. Phones of different versions must agree, so it cannot change. */

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { FACTS } from "../../../generated/the-mind";

/** The numbers from 1 to `count`, in the order of the SHA-256 of `SEED/NUMBER`. */
export function shuffled(seed: string, count: number): number[] {
  const keyed = Array.from({ length: count }, (_, index) => ({
    number: index + 1,
    key: bytesToHex(sha256(utf8ToBytes(`${seed}/${index + 1}`))),
  }));
  return keyed.sort((a, b) => (a.key < b.key ? -1 : 1)).map(({ number }) => number);
}

/** Lowest first. Each level is shuffled afresh, and dealt in blocks from the top. */
export const handOf = (code: string, level: number, seat: number): number[] =>
  shuffled(`${code}/${level}`, FACTS.cards)
    .slice((seat - 1) * level, seat * level)
    .sort((a, b) => a - b);
