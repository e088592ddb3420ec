import { expect, test } from "vitest";
import { monthsAfter, weeksOf } from "./months";

test("a month has the weeks that it touches, from the locale's first day", () => {
  const span = (weeks) => [weeks.length, weeks[0][0], weeks.at(-1)[6]];
  expect(span(weeksOf("2027-02", 1))).toEqual([4, "2027-02-01", "2027-02-28"]);
  expect(span(weeksOf("2027-02", 7))).toEqual([5, "2027-01-31", "2027-03-06"]);
  expect(span(weeksOf("2026-03", 1))).toEqual([6, "2026-02-23", "2026-04-05"]);
});

test("turning the page never skips a short month", () => {
  expect(monthsAfter("2028-03-31", -1)).toBe("2028-02-29");
  expect(monthsAfter("2026-12-31", 1)).toBe("2027-01-31");
});
