import { expect, test } from "vitest";
import { FACTS } from "../../generated/nmbr9";
import { labelSpots, outline } from "./shapes";

test("every tile has one outline, and the 0 a second for its hole", () => {
  for (const [number, turnings] of FACTS.shapes.entries())
    for (const turns of turnings.keys())
      expect(outline({ number, turns, row: 2, column: -1 }).match(/M[^MZ]+Z/g)).toHaveLength(
        number ? 1 : 2,
      );
});

test("a tile carries its number on a square that shows, unless it is buried", () => {
  const upright = { number: 1, turns: 0, row: 0, column: 0, level: 0 };
  const across = { number: 1, turns: 3, row: 1, column: -1, level: 1 };
  expect(labelSpots([upright])).toEqual([[1, 1]]);
  expect(labelSpots([upright, across])[0]).toEqual([1, 2]);
  expect(labelSpots([upright, { ...upright, level: 1 }])).toEqual([undefined, [1, 1]]);
});
