import { expect, test } from "vitest";
import { mostMissed } from "./missing";

const NOW = 1_000_000;
const awaited = (seconds, more = {}) => ({ awaited_since: NOW - seconds * 1000, ...more });

/** What is offered to the phone at `seat`, or to a watcher, in a game. */
function offer(seat, ...states) {
  const seats = states.map((state, index) => ({ name: "ABC"[index], ...state }));
  const missing = mostMissed({ seat, seats, match: {} }, NOW);
  return missing && [missing.who.name, missing.nudge, missing.standIn];
}

test("a player may nudge after 30 s, and have a bot stand in after 60 s", () => {
  expect(offer(0, {}, awaited(29))).toBeUndefined();
  expect(offer(0, {}, awaited(30))).toEqual(["B", "offered", false]);
  expect(offer(0, {}, awaited(60))).toEqual(["B", "offered", true]);
  expect(offer(0, {}, awaited(40, { nudged: NOW - 1000 }))).toEqual(["B", "sent", false]);
  expect(offer(1, {}, awaited(60))).toBeUndefined();
});

test("the one who holds up the game comes before one who is merely away", () => {
  expect(offer(0, {}, { away: true }, awaited(10))).toEqual(["B", undefined, true]);
  expect(offer(0, {}, { away: true }, awaited(30))).toEqual(["C", "offered", false]);
  expect(offer(0, {}, { away: true, bot: true, reserved: true })).toBeUndefined();
});

test("a watcher leaves it to the players for 120 s, unless they are all absent", () => {
  expect(offer(undefined, {}, { away: true })).toBeUndefined();
  expect(offer(undefined, {}, awaited(119))).toEqual(["B", "offered", false]);
  expect(offer(undefined, {}, awaited(120))).toEqual(["B", "offered", true]);
  expect(offer(undefined, { away: true }, awaited(60))).toEqual(["B", "offered", true]);
});
