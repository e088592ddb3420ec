import { expect, test } from "vitest";
import { SURVEYED_TABLES } from "../generated/catalogue";
import { survey } from "./survey";

test("more tables than one survey holds are asked for in several", async () => {
  const sizes = [];
  const ask = async ({ tables }) => {
    sizes.push(tables.length);
    return { type: "standings", tables: [] };
  };
  await survey(ask, Array(SURVEYED_TABLES + 2).fill(["BCDFG", { token: "a", seen: 0 }]));
  expect(sizes).toEqual([SURVEYED_TABLES, 2]);
});
