import { expect, test } from "vitest";
import { CASES } from "../generated/decks";
import { orderOf } from "./decks";

test("a name deals what it deals in the core, and is refused where the core refuses it", () => {
  const found = Object.keys(CASES).map((name) => [name, orderOf(name) ?? null]);
  expect(Object.fromEntries(found)).toEqual(CASES);
});
