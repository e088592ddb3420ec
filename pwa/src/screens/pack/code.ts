/**
 * A deal code: one letter for the seats and mode, five at random, and two that check the rest.
 * Phones of different versions read each other's, so none of this may change.
 */

import type { Deal } from "../../games/game";
import type { Info } from "../../generated/catalogue";
import { CODE_LETTERS } from "../../generated/codes";
import { cleaned, DEAL_LENGTH, readCodes, readDealCodes } from "../../net/codes";

export type Fault = "table" | "several" | "shape" | "mistyped" | "newer";

/** It is prime, which is what lets two checks catch any two wrong letters. */
const BASE = CODE_LETTERS.length;
const SAID = DEAL_LENGTH - 2;

export const seatCounts = ({ min_seats, max_seats }: Info): number[] =>
  Array.from({ length: max_seats - min_seats + 1 }, (_, more) => min_seats + more);

/** What each first letter stands for. The letters beyond these are for later formats. */
const kinds = (game: Info) =>
  game.modes.flatMap((mode) => seatCounts(game).map((seats) => ({ seats, mode })));

function written(digits: number[]): string {
  const check = (power: number) =>
    digits.reduce((sum, digit, place) => sum + digit * (place + 1) ** power, 1);
  return [...digits, check(1), check(2)].map((digit) => CODE_LETTERS[digit % BASE]).join("");
}

export function newCode(game: Info, seats: number, mode: string): string {
  const kind = kinds(game).findIndex((kind) => kind.seats === seats && kind.mode === mode);
  const seed = [...crypto.getRandomValues(new Uint32Array(SAID - 1))];
  return written([kind, ...seed.map((random) => random % BASE)]);
}

/** The deal in what was typed or pasted, or why there is none. */
export function readDeal(game: Info, given: string): Deal | Fault {
  const [code, another] = readDealCodes(given);
  if (another) return "several";
  if (!code) {
    if (readCodes(given).length) return "table";
    return cleaned(given)[0]?.length === DEAL_LENGTH ? "mistyped" : "shape";
  }
  const digits = [...code.slice(0, SAID)].map((letter) => CODE_LETTERS.indexOf(letter));
  if (written(digits) !== code) return "mistyped";
  const kind = kinds(game)[digits[0] ?? 0];
  return kind ? { code, ...kind } : "newer";
}

/** In two halves, to be read out. */
export const spaced = (code: string): string => code.replace(/^.{4}/, "$& ");
