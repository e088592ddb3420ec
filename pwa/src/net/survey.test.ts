import { expect, test } from "vitest";
import { SURVEYED_TABLES } from "../generated/catalogue";
import { checkPlaces, survey, unchecked } from "./survey";

test("more tables than one survey holds are asked for in several", async () => {
  const sizes = [];
  const ask = async ({ tables }) => {
    sizes.push(tables.length);
    return { type: "standings", tables: [] };
  };
  await survey(ask, Array(SURVEYED_TABLES + 2).fill(["BCDFG", { token: "a", seen: 0 }]));
  expect(sizes).toEqual([SURVEYED_TABLES, 2]);
});

/** A server that gives this answer to everything, or with none cannot be reached. */
const server = (answer) => (listener) => {
  queueMicrotask(answer ? listener.opened : listener.closed);
  const send = (text) => listener.received(JSON.stringify({ ...answer, id: JSON.parse(text).id }));
  return { send, close() {} };
};

test("the places are unchecked from a survey that fails until one succeeds", async () => {
  const [standings, refused] = [{ type: "standings", tables: [] }, { type: "refused" }];
  const seen = [unchecked.value];
  for (const answer of [undefined, standings, refused, refused, standings]) {
    await checkPlaces(server(answer), [["BCDFG", { token: "a", seen: 0 }]], async () => {});
    seen.push(unchecked.value);
  }
  expect(seen).toEqual([false, true, false, true, true, false]);
});
