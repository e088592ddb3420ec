import { beforeEach, expect, test, vi } from "vitest";
import { CASES } from "../generated/decks";
import { admit, KEPT, resultIn } from "./admission";
import { fakeStorage } from "./fake";
import { dropRecords } from "./records";
import { bests, keyOf, results } from "./results";
import { noteZone } from "./zones";

vi.mock("./records", () => ({ dropRecords: vi.fn() }));

const DAY = "2027-01-31";
const CODE = Object.keys(CASES).find((name) => name !== DAY && CASES[name] === CASES[DAY]);
const game = (when, more) => ({
  ...{ id: `BCDFG/${when}`, when, dated: true, game: "nmbr9", mode: "classic" },
  ...{ names: ["Ana"], won: true, score: when, ...more },
});
const repeats = () => results.current.value.flatMap(({ when, again }) => (again ? when : []));

let items: Map<string, string>;
beforeEach(() => {
  items = fakeStorage();
  results.set([]);
});

test.each([
  [DAY, CODE],
  [CODE, DAY],
])("a deck first played as %s counts once, in whatever order its games arrive", (first, other) => {
  admit([game(2, { deck: other })]);
  admit([game(3, { deck: first, again: false }), game(1, { deck: first, again: true })]);
  expect(repeats()).toEqual([3, 2]);
  expect(bests(results.current.value).map(({ score }) => score)).toEqual([1]);
});

test("a list in which an earlier release counted a deck twice is read by the rules", () => {
  const data = [game(2, { deck: CODE }), game(1, { deck: DAY })];
  items.set("tacit.results", JSON.stringify({ format: 1, data }));
  results.fresh();
  expect(repeats()).toEqual([2]);
});

test("a game comes in once, even if one phone dated it itself", () => {
  const seen = game(1, { when: 5, dated: undefined });
  admit([seen, seen]);
  expect(admit([game(1), game(2)])).toEqual({
    keys: [keyOf(seen), keyOf(game(2))],
    added: 1,
    stored: true,
  });
});

test("old games make room with their records, but not a day's deck or one that was played again", () => {
  const flat = { score: 0 };
  const old = [game(1, { deck: DAY }), game(2, { deck: "again" }), game(3, { deck: "once" })];
  admit(old);
  const recent = Array.from({ length: KEPT - 2 }, (_, n) => game(100 + n, flat));
  const { keys } = admit([game(4, flat), game(50), game(51, { deck: "again" }), ...recent]);
  expect(results.current.value.slice(KEPT).map(({ when }) => when)).toEqual([2, 1]);
  expect([keys[0], repeats()]).toEqual([undefined, [51]]);
  expect(dropRecords).toHaveBeenLastCalledWith([keyOf(old[2])]);
});

test("a result that is collected after a flight has the time zone that it was played in", () => {
  vi.stubEnv("TZ", "America/Phoenix");
  noteZone({ table: "BCDFG", match: { number: 1, deck: DAY } });
  vi.stubEnv("TZ", "Asia/Kolkata");
  noteZone({ table: "BCDFG", match: { number: 1, deck: DAY, outcome: {} } });
  const offsetOf = (match) => {
    const result = { match, names: ["Ana"], outcome: { winners: [0] } };
    return resultIn("BCDFG", { at: Date.now(), result, seats: [0] }).offset;
  };
  expect([offsetOf(1), offsetOf(2)]).toEqual([-420, 330]);
});
