import { FACTS, type Played } from "../../generated/tower";
import { CUES, type Cue, cue } from "../../platform/feedback";
import { announce } from "../../ui/notices";
import { useEvents } from "../events";
import type { TowerTable } from "./table";
import { tell } from "./words";

/** As long as tower.css takes over a climb, and over the fall that follows. */
const CLIMB_MS = 600;
const FALL_MS = 800;
const LOOK_MS = 700;
const SCALE = [0, 2, 4, 5, 7, 9, 11];
const FALL: Cue = { notes: [19, 15, 10, 4, -3, -12], step: 0.08, ring: 0.3, wave: "triangle" };

/** A note for each story passed, so that a long climb sounds like one. */
function climbCue({ moved: [way, other] }: Played): Cue {
  if (!way) return CUES.tap;
  if (other) return CUES.swish;
  const stories = Math.abs(way.end - way.start);
  const notes = Array.from({ length: stories }, (_, step) => {
    const story = way.start + (step + 1) * Math.sign(way.end - way.start);
    return Math.floor(story / SCALE.length) * 12 + (SCALE[story % SCALE.length] ?? 0) - 5;
  });
  return { notes, step: Math.min(0.12, CLIMB_MS / 1000 / stories), ring: 0.3 };
}

/** Sounds and tells each move, and keeps the cover or the result back until it has been seen. */
export function useMoments(table: TowerTable): void {
  useEvents(table, (events) => {
    const ended = events.find((event) => event.type === "ended");
    for (const event of events) {
      if (event.type !== "played") continue;
      const { moved, knocked } = event;
      const mine = knocked.some(({ seat }) => seat === table.seat);
      const lost = table.seat !== null && ended?.winner !== table.seat;
      const landing = ended
        ? CUES[lost ? "loss" : "win"]
        : knocked.length
          ? { ...FALL, ...(mine && { buzz: CUES.bad.buzz }) }
          : moved[0]?.end === FACTS.top && CUES.good;
      announce(tell(table, event));
      cue(climbCue(event));
      if (landing) {
        setTimeout(() => cue(landing), CLIMB_MS);
        table.hold(CLIMB_MS + FALL_MS + LOOK_MS);
      }
    }
  });
}
