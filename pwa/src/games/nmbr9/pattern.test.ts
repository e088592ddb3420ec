import { expect, test } from "vitest";
import { pattern } from "./pattern";

/** Each tile is [number, row, column], unturned. */
const record = (...tiles) => ({
  shuffles: [tiles.map(([number]) => number)],
  moves: tiles.map(([, row, column]) => [0, "place", row, column, 0]),
});
const [NINES, ONE_ON_THEM, FIVE_BESIDE] = [
  [
    [9, 0, 0],
    [9, 0, 3],
  ],
  [1, 0, 2],
  [5, 0, 6],
];

test("it counts the tiles on each level of one seat's board", () => {
  const own = record(...NINES, ONE_ON_THEM, FIVE_BESIDE);
  const apart = own.moves.map((_, round) => [1, "place", 4 * round, 0, 0]);
  const both = { ...own, moves: own.moves.flatMap((move, round) => [apart[round], move]) };
  expect([pattern(both, 0), pattern(both, 1)]).toEqual([[3, 1], [4]]);
});

test("it spoils nothing: other cards, in another order and in other places, give the same", () => {
  const games = [
    record(...NINES, ONE_ON_THEM, FIVE_BESIDE),
    record(FIVE_BESIDE, ...NINES.toReversed(), ONE_ON_THEM),
    record([5, 7, 7], [5, 7, 10], [3, 11, 7], [1, 7, 8]),
  ];
  expect(games.map((game) => pattern(game, 0))).toEqual(games.map(() => [3, 1]));
});
