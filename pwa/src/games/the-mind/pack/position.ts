/**
 * One phone's part in a game, worked out from the steps that it has taken, so undoing is dropping
 * the last. The people referee: nothing here knows another hand, or whether a play was right.
 */

import {
  type InferOutput,
  is,
  literal,
  minValue,
  number,
  picklist,
  pipe,
  safeInteger,
  tuple,
  union,
} from "valibot";
import { FACTS } from "../../../generated/the-mind";
import { rewardFor } from "../table";

const count = pipe(number(), safeInteger(), minValue(0));
const STEP = union([
  tuple([picklist(["show", "shuriken", "clear", "back"])]),
  // With the time by this phone's clock.
  tuple([picklist(["play", "turn"]), number()]),
  // With the number of cards that it cost this hand.
  tuple([literal("mistake"), count]),
  // With the lives and shurikens that were left after a win.
  tuple([literal("carry"), pipe(count, minValue(1)), count]),
]);
export type Step = InferOutput<typeof STEP>;

export interface Seating {
  seats: number;
  dealer: boolean;
  blind: boolean;
  handAt(level: number): number[];
}

export interface Team {
  lives: number;
  shurikens: number;
}

export interface Laid {
  why: "play" | "mistake" | "shuriken";
  cards: number[];
}

export interface Position {
  /** `turned` is the end of a blind level, when its cards are read back. */
  phase: "face-down" | "playing" | "turned" | "won" | "lost";
  level: number;
  hand: number[];
  played: { card: number; at: number }[];
  /** Only the dealer's phone keeps this. */
  team: Team | undefined;
  /** The cards that last left the hand. */
  laid?: Laid;
  turnedAt?: number;
  /** How the level before this one was left. */
  earlier?: Position | undefined;
}

export const levelsFor = (seats: number): number =>
  (FACTS.levels as Record<number, number>)[seats] ?? 0;

function opening({ seats, dealer }: Seating): Position {
  const lives = (FACTS.lives as Record<number, number>)[seats] ?? 0;
  const team = dealer ? { lives, shurikens: FACTS.shurikens } : undefined;
  return { phase: "face-down", level: 1, hand: [], played: [], team };
}

function lay(now: Position, why: Laid["why"], count: number): Position {
  const cards = now.hand.slice(0, count);
  return cards.length ? { ...now, hand: now.hand.slice(count), laid: { why, cards } } : now;
}

function loseLife(now: Position): Position {
  if (!now.team) return now;
  const team = { ...now.team, lives: now.team.lives - 1 };
  return { ...now, team, phase: team.lives ? now.phase : "lost" };
}

function clear(seating: Seating, now: Position): Position {
  const reward = rewardFor(now.level);
  const team = now.team && {
    lives: now.team.lives + Number(reward === "life"),
    shurikens: now.team.shurikens + Number(reward === "shuriken"),
  };
  const next = { hand: [], played: [], team, earlier: now };
  return now.level === levelsFor(seating.seats)
    ? { ...next, phase: "won", level: now.level }
    : { ...next, phase: "face-down", level: now.level + 1 };
}

export const isOver = ({ phase }: Position): boolean => phase === "won" || phase === "lost";

/** The position after a step, or the same one if that step cannot be taken. */
export function after(seating: Seating, now: Position, step: Step): Position {
  const { phase, hand, team } = now;
  if (step[0] === "back") return now.earlier ?? now;
  if (isOver(now)) return now;
  if (step[0] === "clear") return clear(seating, now);
  if (phase === "face-down") {
    if (step[0] === "carry" && team && !now.earlier)
      return { ...now, team: { lives: step[1], shurikens: step[2] } };
    return step[0] === "show" ? { ...now, phase: "playing", hand: seating.handAt(now.level) } : now;
  }
  switch (step[0]) {
    case "play": {
      const [card] = hand;
      return card
        ? { ...lay(now, "play", 1), played: [...now.played, { card, at: step[1] }] }
        : now;
    }
    case "mistake":
      return seating.blind && phase === "playing" ? now : loseLife(lay(now, "mistake", step[1]));
    case "shuriken":
      if (phase === "turned" || team?.shurikens === 0) return now;
      return lay(
        team ? { ...now, team: { ...team, shurikens: team.shurikens - 1 } } : now,
        "shuriken",
        1,
      );
    case "turn":
      return seating.blind && !hand.length ? { ...now, phase: "turned", turnedAt: step[1] } : now;
    default:
      return now;
  }
}

/** Where stored steps lead, and those of them that were sound and could be taken. */
export function replay(seating: Seating, stored: unknown[]): { now: Position; steps: Step[] } {
  let now = opening(seating);
  const steps: Step[] = [];
  for (const step of stored) {
    if (!is(STEP, step)) continue;
    const next = after(seating, now, step);
    if (next !== now) steps.push(step);
    now = next;
  }
  return { now, steps };
}
