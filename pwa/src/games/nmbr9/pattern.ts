import type { Move } from "../../generated/nmbr9";
import type { Recording } from "../game";
import { squares } from "./shapes";

/**
 * How many tiles lie on each level, from the table up. It has no numbers, places or rounds in it:
 * even a level's points would tell which cards came late.
 */
export function pattern({ shuffles: [cards = []], moves }: Recording, seat: number): number[] {
  const [heights, tiles]: [Map<string, number>, number[]] = [new Map(), []];
  for (const [round, [, ...move]] of moves.filter(([mover]) => mover === seat).entries()) {
    const [, row, column, turns] = move as Move;
    const covered = squares({ number: Number(cards[round]), row, column, turns }).map(String);
    const level = heights.get(covered[0] ?? "") ?? 0;
    for (const square of covered) heights.set(square, level + 1);
    tiles[level] = (tiles[level] ?? 0) + 1;
  }
  return tiles;
}
