import { expect, test } from "vitest";
import { findPlace, forgetPlace, keepPlace, revisePlace } from "./places";

test("a game over days keeps its token, however many tables come after it", () => {
  keepPlace("SLOW", { token: "a", game: "tower", slow: true });
  keepPlace("LIVE", { token: "b", game: "tower" });
  for (let table = 0; table < 100; table++) keepPlace(`T${table}`, { token: "c" });
  expect([findPlace("SLOW")?.token, findPlace("LIVE")]).toEqual(["a", undefined]);
});

test("a late answer neither undoes newer news nor brings back a place that was given up", () => {
  const asked = Date.now() - 1;
  keepPlace("BCDFG", { token: "a", myTurn: false });
  revisePlace("BCDFG", { token: "a", myTurn: true }, asked);
  expect(findPlace("BCDFG")?.myTurn).toBe(false);
  forgetPlace("BCDFG");
  revisePlace("BCDFG", { token: "a" }, Date.now());
  expect(findPlace("BCDFG")).toBeUndefined();
});
