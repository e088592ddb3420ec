import { expect, test } from "vitest";
import { admit, resultIn } from "./admission";
import { bestBefore, bests, results } from "./results";

const finished = (number, score, mode = "classic") => ({
  table: "BCDFG",
  game: "any",
  mode,
  seat: 0,
  seats: [{ name: "Ana" }],
  match: { number, ended: 1000 * number + score, outcome: { winners: [0], scores: [score] } },
});

/** As the table's news tells of that update's game. */
function noteResult({ table, game, mode, seats, one_phone, match }) {
  const result = { ...match, match: match.number, mode, names: seats.map(({ name }) => name) };
  admit([resultIn(table, { at: match.ended, game, result, seats: one_phone ? [0, 1] : [0] })]);
}

test("a game is noted once, and a best outlives the list of recent games", () => {
  noteResult(finished(0, 90));
  noteResult(finished(0, 90));
  expect(results.current.value).toHaveLength(1);
  expect(bestBefore(finished(0, 90))).toBeUndefined();
  const [best] = results.current.value;
  const later = Array.from({ length: 2100 }, (_, n) => ({
    ...best,
    id: `X/${n}`,
    score: 10,
    when: 500,
  }));
  results.set([...later, best]);
  noteResult(finished(1, 10));
  expect(results.current.value).toHaveLength(2001);
  expect(bestBefore(finished(150, 0))).toBe(90);
  expect(bestBefore(finished(150, 0, "other"))).toBeUndefined();
});

test("on a phone passed round, the winner is named and a best is its maker's", () => {
  const shared = (number, scores) => ({
    ...finished(number, 0, "shared"),
    one_phone: true,
    seat: undefined,
    seats: [{ name: "Ana" }, { name: "Ben" }, { name: "Pebble", bot: true }],
    match: { number, ended: 1000 * number, outcome: { winners: [1], scores } },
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

test("a game with hints, or on a deck played before, sets no best", () => {
  const solo = (number, score, more) => {
    const update = finished(number, score, "solo");
    return { ...update, match: { ...update.match, ...more } };
  };
  noteResult(solo(300, 40, { deck: "a" }));
  noteResult(solo(301, 99, { deck: "a" }));
  noteResult(solo(302, 98, { deck: "b", hinted: true }));
  expect(bestBefore(solo(303, 0))).toBe(40);
});

test("another game under a code that has come round again is noted too", () => {
  noteResult(finished(400, 10, "again"));
  noteResult(finished(400, 20, "again"));
  expect(results.current.value.filter(({ mode }) => mode === "again")).toHaveLength(2);
});

test("a game that the phone dated itself is not noted again, and a late one takes its true place", () => {
  const seen = { id: "BCDFG/7", when: 9000, game: "any", mode: "late", names: ["Ana"], score: 5 };
  results.set([seen]);
  noteResult(finished(7, 5, "late"));
  noteResult(finished(6, 8, "late"));
  expect(results.current.value.map(({ id, when }) => [id, when])).toEqual([
    ["BCDFG/7", 9000],
    ["BCDFG/6", 6008],
  ]);
});

test("a result is set against the games before it, and not those since", () => {
  results.set([]);
  const games = [finished(1, 30), finished(2, 1), finished(3, 50)];
  games.forEach(noteResult);
  expect(games.map(bestBefore)).toEqual([undefined, 30, 30]);
});
