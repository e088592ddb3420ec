import { expect, test } from "vitest";
import { FACTS } from "../../../generated/the-mind";
import { handOf, shuffled } from "./shuffle";
import { signOf } from "./sign";

const CODE = "DFTKZKDH";
const upTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

// Worked out with Python's hashlib. If one changes, phones of different versions deal different cards.
test.each([
  [1, 1, [63]],
  [1, 2, [35]],
  [3, 4, [32, 36, 76]],
  [8, 3, [5, 22, 42, 47, 72, 85, 89, 98]],
])("at level %i, seat %i will always hold %j", (level, seat, hand) =>
  expect(handOf(CODE, level, seat)).toEqual(hand),
);

test("a deal's signs will always be the same", () =>
  expect([1, 2, 12].map((level) => signOf(CODE, level))).toEqual([
    { picture: "bolt", colour: "#cf9bff" },
    { picture: "fish", colour: "#f5c84c" },
    { picture: "moon", colour: "#f5c84c" },
  ]));

test("every level has a picture of its own, and another colour than the last", () => {
  const signs = upTo(Math.max(...Object.values(FACTS.levels))).map((level) => signOf(CODE, level));
  expect(new Set(signs.map(({ picture }) => picture)).size).toBe(signs.length);
  expect(signs.filter(({ colour }, index) => colour === signs[index + 1]?.colour)).toEqual([]);
});

test.each(Object.entries(FACTS.levels))(
  "%s hands never overlap, up to level %i",
  (seats, levels) => {
    for (const code of upTo(5).map(String))
      for (const level of upTo(levels)) {
        const cards = upTo(Number(seats)).flatMap((seat) => handOf(code, level, seat));
        expect(new Set(cards).size).toBe(Number(seats) * level);
        expect(cards.filter((card) => card < 1 || card > FACTS.cards)).toEqual([]);
      }
  },
);

test("every card is as likely in every place", () => {
  const [cards, shuffles] = [FACTS.cards, 2000];
  const counts = Array(cards * cards).fill(0);
  for (const seed of upTo(shuffles))
    for (const [place, card] of shuffled(String(seed), cards).entries())
      counts[place * cards + card - 1]++;
  const expected = shuffles / cards;
  const chiSquared = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  // Its mean is 9,900, and its standard deviation about 141.
  expect(Math.abs(chiSquared - cards * (cards - 1))).toBeLessThan(4 * 141);
});
