import { expect, test } from "vitest";
import { bestBefore, bests, noteResult, results } from "./results";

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

test("on a phone passed round, the winner is named and a best is its maker's", () => {
  const shared = (number, scores) => ({
    ...finished(number, 0, "shared"),
    one_phone: true,
    seat: undefined,
    seats: [{ name: "Ana" }, { name: "Ben" }, { name: "Pebble", bot: true }],
    match: { number, outcome: { winners: [1], scores } },
  });
  noteResult(shared(200, [30, 80, 50]));
  expect(results.current.value[0]).toMatchObject({ won: false, score: 30, winners: ["Ben"] });
  expect(bestBefore(shared(201, []))).toBe(30);
  const feats = bests(results.current.value.slice(0, 1));
  expect(feats.map(({ guest, score }) => [guest, score])).toEqual([
    [undefined, 30],
    ["Ben", 80],
  ]);
});
