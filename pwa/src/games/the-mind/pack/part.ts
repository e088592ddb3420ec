import { CUES, type Cue, cue } from "../../../platform/feedback";
import type { PackView } from "../../game";
import { after, isOver, type Position, replay, type Seating, type Step } from "./position";
import { handOf } from "./shuffle";

/** This phone's part in a deal: how it stands, and the ways to change that. */
export interface Part extends Seating {
  now: Position;
  steps: Step[];
  /** Gives the position that follows. */
  take(step: Step): Position;
  undo: (() => void) | undefined;
}

export const BLIND = "extreme";

/** Every card sounds the same, so that nobody can hear its number. */
function soundOf([name]: Step, { phase }: Position): Cue {
  if (phase === "won") return CUES.win;
  if (phase === "lost") return CUES.loss;
  const sounds: Partial<Record<Step[0], Cue>> = {
    mistake: CUES.bad,
    shuriken: CUES.swish,
    clear: CUES.good,
  };
  return sounds[name] ?? CUES.tap;
}

/** Every tap replays the game, and should not have to shuffle every level again. */
const dealt = new Map<string, number[]>();

export function partIn(pack: PackView): Part {
  const { code, seat, seats, mode } = pack;
  const handAt = (level: number) => {
    const key = [code, level, seat].join();
    const hand = dealt.get(key) ?? handOf(code, level, seat);
    dealt.set(key, hand);
    return hand;
  };
  const seating = { seats, dealer: seat === 1, blind: mode === BLIND, handAt };
  const { now, steps } = replay(seating, pack.steps);
  const keep = (kept: Step[]) =>
    pack.keep(kept, {
      shown: kept.some(([name]) => name === "show"),
      over: isOver(replay(seating, kept).now),
    });
  return {
    ...seating,
    now,
    steps,
    take(step) {
      const next = after(seating, now, step);
      if (next === now) return now;
      keep([...steps, step]);
      cue(soundOf(step, next));
      return next;
    },
    undo: steps.some(([name]) => name !== "carry") ? () => keep(steps.slice(0, -1)) : undefined,
  };
}
