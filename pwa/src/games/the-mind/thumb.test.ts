import { expect, test } from "vitest";
import { Thumb } from "./thumb";

/** Each step is "ms finger what x y". Gives what played, and when. */
function plays(script, width = 30) {
  const [thumb, down, found] = [new Thumb(), new Set(), []];
  for (const step of script) {
    const [ms, finger, what, x, y] = step.split(" ");
    const [timeStamp, pointerId, clientX, clientY] = [ms, finger, x, y].map(Number);
    const contact = { timeStamp, pointerId, clientX, clientY, width, isPrimary: !down.size };
    if (what === "down") down.add(pointerId);
    if (what === "up") down.delete(pointerId);
    if (thumb[what](contact)) found.push(`${what === "up" ? "tap" : "push"} ${ms}`);
  }
  return found;
}

/** Ten moves in a line. */
const slide = (finger, from, ms, [x, y], [across, down]) =>
  Array.from(
    { length: 10 },
    (_, n) =>
      `${from + (ms * (n + 1)) / 10} ${finger} move ${x + (across * (n + 1)) / 10} ${y + (down * (n + 1)) / 10}`,
  );
const REST = "0 1 down 200 700";
const FROM = [200, 700];

test("a push plays at the moment that it has gone far enough, however long the rest", () => {
  expect(plays([REST, ...slide(1, 9000, 100, FROM, [30, -100])])).toEqual(["push 9060"]);
  expect(plays([REST, "9000 1 move 200 600", "9010 1 up 200 600"])).toEqual(["push 9000"]);
});

test("one long push plays one card, and the thumb need not lift for the next", () => {
  const first = [REST, ...slide(1, 500, 100, FROM, [0, -300])];
  expect(plays(first)).toEqual(["push 520"]);
  const again = [...slide(1, 600, 100, [200, 400], [0, 80]), "750 1 move 200 420"];
  expect(plays([...first, ...again])).toEqual(["push 520", "push 750"]);
});

test.each([
  ["rests and lifts", ["5000 1 up 200 700"]],
  ["slips a little", [...slide(1, 500, 50, FROM, [0, -45]), "600 1 up 200 655"]],
  ["brushes past", [...slide(1, 0, 50, FROM, [0, -30]), "60 1 up 200 670"]],
  ["creeps upward", slide(1, 500, 4000, FROM, [0, -120])],
  ["slides sideways", slide(1, 500, 100, FROM, [-150, -80])],
  ["slides down", slide(1, 500, 100, FROM, [0, 120])],
  ["settles again after a rest", ["3000 1 up 200 700", "3300 1 down 200 700", "3400 1 up 200 700"]],
  ["is taken over by the browser", ["50 1 cancel 0 0", "60 1 move 200 500", "70 1 up 200 700"]],
])("nothing is played by a thumb that %s", (_, steps) => {
  expect(plays([REST, ...steps])).toEqual([]);
});

test("nothing is played by a pocket", () => {
  const drag = (finger) => slide(finger, 2000, 100, FROM, [0, -150]);
  const both = drag(1).flatMap((step, index) => [step, drag(2)[index]]);
  expect(plays([REST, "20 2 down 200 700", ...drag(1), ...drag(2)])).toEqual([]);
  expect(plays([REST, "900 2 down 200 700", ...both])).toEqual([]);
  expect(plays([REST, "20 2 down 90 600", "90 1 up 200 700", "99 2 up 90 600"])).toEqual([]);
  expect(plays([REST, ...drag(1)], 200)).toEqual([]);
});

test("a thumb that rests after its push may settle too", () => {
  const settles = ["9000 1 up 200 600", "9200 1 down 205 610", "9300 1 up 205 610"];
  expect(plays([REST, "900 1 move 200 600", ...settles])).toEqual(["push 900"]);
});

test("a tap plays, after a push too, and beside a thumb that rests", () => {
  const tap = (finger, ms) => [`${ms} ${finger} down 90 700`, `${ms + 90} ${finger} up 93 704`];
  expect(plays([...tap(1, 0), ...tap(1, 200)])).toEqual(["tap 90", "tap 290"]);
  expect(plays([REST, "3000 1 up 200 700", ...tap(1, 3200)])).toEqual(["tap 3290"]);
  expect(plays([REST, ...tap(2, 3000)])).toEqual(["tap 3090"]);
  const push = [REST, "900 1 move 200 600", "950 1 up 200 600"];
  expect(plays([...push, ...tap(1, 1200)])).toEqual(["push 900", "tap 1290"]);
});
