import { expect, test } from "vitest";
import { type MindTable, mayPlay } from "./table";

const offering = (...moves: MindTable["moves"]) => ({ moves }) as MindTable;

test("the offer for a card in flight passes to the next", () => {
  expect(mayPlay(offering(["play", 41], ["pause"]), 44)).toBe(true);
});

test("a card in flight that is overtaken does not hold up a higher one", () => {
  const overtaken = offering(["pause"], ["seen", 43]);
  expect([mayPlay(overtaken, 44), mayPlay(overtaken, 42)]).toEqual([true, false]);
});

test("nothing is played while the table is stopped", () => {
  expect(mayPlay(offering(["ready"], ["seen", 43]), 44)).toBe(false);
});
