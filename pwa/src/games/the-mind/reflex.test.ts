import { expect, test } from "vitest";
import { reflex } from "./reflex";

const SEEN = ["seen", 50];
const match = (go_at, hand = [10], moves = [["pause"], SEEN]) => ({ view: { go_at, hand }, moves });

test.each([
  ["a count-in that is already over", match(900), match(undefined), ["behind"]],
  ["a second one that is already over", match(900), match(100), ["behind"]],
  ["a count-in that is still running", match(1001), match(undefined), SEEN],
  ["a count-in that it knew of", match(900), match(900), SEEN],
  ["one that is over, with no cards", match(900, [], [["pause"]]), match(100), undefined],
  ["one that is over, while a bot has the seat", match(900, [10], []), match(100), undefined],
])("on hearing of %s", (_, now, before, move) => {
  expect(reflex(now, before, 1000)).toEqual(move);
});
