import { expect, test } from "vitest";
import { follow } from "./ropes";

const after = (before: number[], stories: number[]) =>
  follow(follow(undefined, before), stories).map(({ story }) => story);

test("a climber that overtakes another keeps its rope", () => {
  expect(after([0, 2, 5, 9], [0, 5, 9, 10])).toEqual([0, 10, 5, 9]);
});

test("the first of a pair is the one to leave", () => {
  expect(after([0, 4, 4, 9], [0, 4, 7, 9])).toEqual([0, 7, 4, 9]);
});

test("climbers that fall together leave the others where they are", () => {
  expect(after([0, 3, 4, 9], [0, 0, 0, 9])).toEqual([0, 0, 0, 9]);
});
