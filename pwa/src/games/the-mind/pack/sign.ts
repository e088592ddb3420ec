/** What phones compare. It follows from the deal and the level, and so is part of the format. */

import { shuffled } from "./shuffle";

const PICTURES = [
  "sun",
  "moon",
  "drop",
  "fish",
  "bolt",
  "mountain",
  "key",
  "bell",
  "tree",
  "cloud",
  "boat",
  "house",
] as const;
export type Picture = (typeof PICTURES)[number];

const COLOURS = ["#f5c84c", "#ff8f7a", "#6fdc9b", "#74bcff", "#cf9bff"];

/** No two levels of a deal have the same picture, nor two in a row the same colour. */
export function signOf(code: string, level: number): { picture: Picture; colour: string } {
  const pick = <T>(name: string, from: readonly T[]) =>
    from[(shuffled(`${code}/${name}`, from.length)[(level - 1) % from.length] ?? 1) - 1] as T;
  return { picture: pick("picture", PICTURES), colour: pick("colour", COLOURS) };
}
