import { expect, test } from "vitest";
import { ServerClock } from "./clock";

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
