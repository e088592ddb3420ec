import { expect, test } from "vitest";
import { medalOf } from "./medals";

test("a medal takes its whole share of par", () => {
  const medals = [46, 47, 69, 70, 88, 89, 130].map((score) => medalOf({ score }, 93));
  expect(medals).toEqual([undefined, "bronze", "bronze", "silver", "silver", "gold", "gold"]);
});

test("hints, a repeat, resigning and an unknown par earn none", () => {
  const games = [{ score: 99, hinted: true }, { score: 99, again: true }, {}];
  expect(games.flatMap((game) => medalOf(game, 90) ?? [])).toEqual([]);
  expect(medalOf({ score: 99 }, undefined)).toBeUndefined();
});
