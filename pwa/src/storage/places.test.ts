import { expect, test, vi } from "vitest";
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

test("a place remembers when it was first come to, and its deck until that game ends", () => {
  vi.setSystemTime(1000);
  keepPlace("DECKS", { token: "a" });
  vi.setSystemTime(2000);
  keepPlace("DECKS", { token: "a", stage: "playing", deck: "2027-01-01" });
  revisePlace("DECKS", { token: "a", stage: "playing" }, 2000);
  expect(findPlace("DECKS")).toMatchObject({ since: 1000, deck: "2027-01-01" });
  revisePlace("DECKS", { token: "a", stage: "over" }, 2000);
  expect(findPlace("DECKS")).toMatchObject({ since: 1000, deck: undefined });
});

test("of two surveys that overlap, the later one's answer stands", () => {
  vi.setSystemTime(1000);
  keepPlace("TWICE", { token: "a" });
  vi.setSystemTime(4000);
  revisePlace("TWICE", { token: "a", myTurn: false }, 2000);
  revisePlace("TWICE", { token: "a", myTurn: true }, 3000);
  expect(findPlace("TWICE").myTurn).toBe(true);
});
