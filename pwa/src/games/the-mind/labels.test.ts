import { expect, test } from "vitest";
import { labelBox, overlap, placeLabels } from "./labels";

const AREA = { left: 28, right: 312, top: 0, bottom: 138 };
const mark = (card, x) => ({ card, x, y: 132 - card * 1.14, wrong: false });
const many = (make) => Array.from({ length: 32 }, (_, n) => make(n));

test("a label with room is just above its mark", () => {
  const lone = mark(50, 100);
  const [{ x, y }] = placeLabels([lone], AREA);
  expect([x, Math.round(y - lone.y)]).toEqual([100, -12]);
});

test.each([
  ["skipped at once, in the top corner", many((n) => mark(69 + n, 298))],
  ["skipped at once, in the bottom corner", many((n) => mark(1 + n, 36))],
  ["played in a rush", many((n) => mark(40 + n, 150 + n))],
])("the labels of a whole level %s are all clear of each other", (_, marks) => {
  const boxes = placeLabels(marks, AREA).map((spot, n) => labelBox(spot, marks[n].card));
  expect(boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
});
