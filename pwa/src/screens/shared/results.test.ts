import { expect, test } from "vitest";
import { bestBefore, noteResult, results } from "./results";

const finished = (number, score, mode = "classic") => ({
  table: "BCDFG",
  game: "any",
  mode,
  seat: 0,
  seats: [{ name: "Ana" }],
  match: { number, outcome: { winners: [0], scores: [score] } },
});

test("a game is noted once, and a best outlives the list of recent games", () => {
  noteResult(finished(0, 90));
  noteResult(finished(0, 90));
  expect(results.current.value).toHaveLength(1);
  expect(bestBefore(finished(0, 90))).toBeUndefined();
  for (let number = 1; number < 150; number++) noteResult(finished(number, 10));
  expect(results.current.value.length).toBeLessThan(110);
  expect(bestBefore(finished(150, 0))).toBe(90);
  expect(bestBefore(finished(150, 0, "other"))).toBeUndefined();
});
