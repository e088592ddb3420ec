import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ServerClock } from "./clock";
import CASES from "./clock.cases.json";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** The server is 5000 ms ahead. */
function trip(clock, asked, up, thinking, down) {
  const received = asked + up + 5000;
  clock.sample(asked, { received, sent: received + thinking }, asked + up + thinking + down);
}

test("the fastest trip sets the clock, and a cold start does not count as a slow one", () => {
  const clock = new ServerClock();
  trip(clock, 0, 300, 1, 20);
  trip(clock, 1000, 15, 900, 15);
  trip(clock, 3000, 20, 1, 200);
  expect(clock.at(4000)).toBe(9000);
});

test("an old sample gives way to recent ones, however fast it was", () => {
  const clock = new ServerClock();
  trip(clock, 0, 1, 0, 1);
  for (let beat = 1; beat <= 12; beat++) trip(clock, beat * 10_000, 60, 0, 20);
  expect(clock.at(0)).toBe(5020);
});

test.each(CASES)("$name", ({ exchanges, local, stamp }) => {
  const clock = new ServerClock();
  for (const [asked, received, sent, answered] of exchanges)
    clock.sample(asked, { received, sent }, answered);
  vi.advanceTimersByTime(local);
  expect(clock.stamp()).toEqual(stamp);
});

test.each([
  ["slept for a minute", 60_000, 60_000],
  ["had its wall clock set back", -3_600_000, 0],
])("the bounds still hold the true time when the phone has %s", (_, wall, server) => {
  const clock = new ServerClock();
  trip(clock, 0, 20, 1, 20);
  vi.advanceTimersByTime(1000);
  vi.setSystemTime(Date.now() + wall);
  const { earliest, latest } = clock.stamp();
  expect([earliest <= 6000 + server, 6000 + server <= latest]).toEqual([true, true]);

  clock.sample(1000, { received: 6020 + server, sent: 6020 + server }, 1040);
  vi.advanceTimersByTime(40);
  expect(clock.stamp().latest - clock.stamp().earliest).toBeLessThan(45);
  expect(Math.abs(clock.at() - 6040 - server)).toBeLessThanOrEqual(1);
});

test.each([
  [-30, 104_970],
  [-60_000, 105_000],
  [60_000, 105_000],
  [1.8e12, 105_000],
  [Number.NaN, 105_000],
])("an event stamped %d ms from now is taken to be at %d", (error, at) => {
  const clock = new ServerClock();
  vi.advanceTimersByTime(99_000);
  trip(clock, 99_000, 20, 1, 20);
  vi.advanceTimersByTime(1000);
  expect(clock.stamp(100_000 + error)).toMatchObject({ at, latest: 105_022 });
});

test("with no sample there is no stamp", () => {
  expect(new ServerClock().stamp()).toEqual({});
});
