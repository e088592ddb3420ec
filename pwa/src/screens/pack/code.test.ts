import { expect, test } from "vitest";
import { CATALOGUE } from "../../generated/catalogue";
import { CODE_LETTERS } from "../../generated/codes";
import { readCodes, readDealCodes } from "../../net/codes";
import { newCode, readDeal } from "./code";

const game = CATALOGUE.find(({ id }) => id === "the-mind");
const CODE = "DFTKZKDH";
const PINNED = [
  ["BFTKZHKK", 2, "classic"],
  ["CFTKZJTJ", 3, "classic"],
  [CODE, 4, "classic"],
  ["FFTKZMNG", 2, "extreme"],
  ["GFTKZNWF", 3, "extreme"],
  ["HFTKZPGD", 4, "extreme"],
];

test.each(PINNED)("%s will always be a deal for %i, %s", (code, seats, mode) =>
  expect(readDeal(game, code)).toEqual({ code, seats, mode }),
);

test.each(PINNED)(
  "a new code like %s says its seats and mode, and is no table's",
  (_, seats, mode) => {
    const code = newCode(game, seats, mode);
    expect(readDeal(game, code)).toEqual({ code, seats, mode });
    expect(readCodes(code)).toEqual([]);
  },
);

const slips = (code: string, place: number) =>
  [...CODE_LETTERS.replace(code[place], "")].map((letter) =>
    [...code].with(place, letter).join(""),
  );
const verdicts = (codes: string[]) => new Set(codes.map((code) => readDeal(game, code)));
const PLACES = [...CODE].map((_, place) => place);

// The checks are linear, so whether a change is caught does not depend on the code it is made to.
test("any one or two wrong letters are refused", () => {
  const wrong = PLACES.flatMap((first) =>
    slips(CODE, first).flatMap((once) => [
      once,
      ...PLACES.slice(first + 1).flatMap((second) => slips(once, second)),
    ]),
  );
  expect(new Set(wrong).size).toBe(8 * 18 + 28 * 18 * 18);
  expect(verdicts(wrong)).toEqual(new Set(["mistyped"]));
});

test("so is every swap of neighbours", () => {
  const swapped = PINNED.flatMap(([code]) =>
    PLACES.slice(1)
      .map((at) => code.slice(0, at - 1) + code[at] + code[at - 1] + code.slice(at + 1))
      .filter((other) => other !== code),
  );
  expect(swapped.length).toBeGreaterThan(35);
  expect(verdicts(swapped)).toEqual(new Set(["mistyped"]));
});

test.each([
  "dftk zkdh",
  " DFTK-ZKDH\n",
  "“DFTK–ZKDH”.",
  "ｄｆｔｋ　ｚｋｄｈ",
  "DFTK\u200bZKDH",
  "https://example.com/pack/DFTKZKDH",
  "Here: https://example.com/pack/dftk-zkdh/?from=chat!",
  "/pack/DFTK%20ZKDH",
  "[a.b/pack/DFTKZKDH](https://a.b/pack/DFTKZKDH)",
])("%s is the same deal, on the home screen too", (given) => {
  expect(readDeal(game, given).code).toBe(CODE);
  expect(readDealCodes(given)).toEqual([CODE]);
});

test.each([
  ["", "shape"],
  ["DFTKZKD", "shape"],
  ["DFTKZKDHH", "shape"],
  ["DFTK2KDH", "mistyped"],
  ["DFTKZKOH", "mistyped"],
  ["bcdfg", "table"],
  ["https://example.com/t/BCDFG", "table"],
  ["a.b/pack/DFTKZKDH a.b/pack/BFTKZHKK", "several"],
  ["JFTKZQQC", "newer"],
])("%s is refused: %s", (given, fault) => expect(readDeal(game, given)).toBe(fault));
