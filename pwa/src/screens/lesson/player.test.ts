import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { MatchView, Script } from "../../generated/lesson";
import { PACE_MS, Player } from "./player";

const frame = (view: string): MatchView => ({ number: 1, turn: 0, view, events: [view] });
const SCRIPT: Script = {
  bots: 1,
  recalled_moves: 2,
  steps: [
    { id: "read", position: frame("start"), others: [], answers: [] },
    { id: "move", others: [], answers: [{ move: ["play", 9], frame: frame("mine") }] },
    { id: "replies", others: [frame("first"), frame("second")], answers: [] },
    { id: "afresh", position: frame("new"), others: [], answers: [] },
  ],
};

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function started() {
  const player = new Player(SCRIPT);
  const now = () => {
    const { step, frame, slips } = player.moment.value;
    return [step.id, frame.view, slips];
  };
  return { player, now };
}

test("a move made before it is asked for is judged by the step that would ask", () => {
  const eager = started();
  expect(eager.player.move(["play", 9])).toBe(true);
  expect(eager.now()).toEqual(["replies", "mine", 0]);
  const wrong = started();
  expect(wrong.player.move(["play", 3])).toBe(false);
  expect(wrong.now()).toEqual(["move", "start", 1]);
});

test("the others move one at a time, after any hold, and cannot be hurried", () => {
  const { player, now } = started();
  const heard: unknown[] = [];
  player.onEvents((events) => {
    heard.push([events, player.moment.value.frame.view]);
    if (events[0] === "mine") player.hold(2 * PACE_MS);
  });
  player.move(["play", 9]);
  player.next();
  vi.advanceTimersByTime(PACE_MS);
  expect(now()).toEqual(["replies", "mine", 0]);
  vi.advanceTimersByTime(PACE_MS);
  expect(now()).toEqual(["replies", "first", 0]);
  vi.advanceTimersByTime(PACE_MS);
  expect(heard).toEqual([
    [["mine"], "start"],
    [["first"], "mine"],
    [["second"], "first"],
  ]);
  expect(player.moment.value.recent).toEqual([["first"], ["second"]]);
  player.next();
  expect([...now(), player.moment.value.recent]).toEqual(["afresh", "new", 0, []]);
});

test("a lesson that is left makes no more moves", () => {
  const { player, now } = started();
  player.move(["play", 9]);
  player.stop();
  vi.runAllTimers();
  expect(now()).toEqual(["replies", "mine", 0]);
});

test("following another's lesson leaves out the waits, and stops at the last step", () => {
  const player = new Player(SCRIPT);
  player.follow(2);
  expect(player.moment.value).toMatchObject({ index: 2, watching: true, frame: frame("mine") });
  player.follow(9);
  expect(player.moment.value).toMatchObject({ index: 3, watching: false, frame: frame("new") });
  expect(vi.getTimerCount()).toBe(0);
});
