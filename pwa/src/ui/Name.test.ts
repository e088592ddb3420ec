import { expect, test } from "vitest";
import { parted } from "./Name";

const TABLE = ["Alexander", "Alexandra", "Ana", "Sam", "Sam 2", "christina", "Christopher"];

test.each([
  ["Alexander", "Alexand", "er"],
  ["Alexandra", "Alexand", "ra"],
  ["Ana", "", "Ana"],
  ["Sam", "", "Sam"],
  ["Sam 2", "Sam", " 2"],
  ["Christopher", "Christ", "opher"],
])("%s parts from the others after '%s'", (name, ...parts) =>
  expect(parted(name, TABLE)).toEqual(parts),
);

test("a letter keeps its marks", () =>
  expect(parted("Chloe\u0308", ["Chloe"])).toEqual(["Chlo", "e\u0308"]));
