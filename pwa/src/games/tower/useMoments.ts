import { FACTS, type Played, type View } from "../../generated/tower";
import { CUES, type Cue, cue } from "../../platform/feedback";
import { t } from "../../platform/language";
import { tip } from "../../ui/tips";
import { announce } from "../../ui/toasts";
import { useEvents } from "../events";
import type { TowerTable } from "./table";
import { cardName, explain, tell } from "./words";

/** As long as face.css takes over a climb, and over the fall that follows. */
const CLIMB_MS = 800;
const FALL_MS = 800;
const LOOK_MS = 700;
const FIREWORKS_MS = 2400;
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

function giveTip({ card, moved: [way], knocked }: Played, next: View): void {
  if (!way) return;
  if (knocked.length)
    tip("tower-knocked", t("A climber that stands alone falls when a rival lands on its story."));
  if (next.safe[way.seat]?.includes(way.end))
    tip("tower-safe", t("Two of a colour on one story are safe."));
  if (way.end === FACTS.top)
    tip("tower-home", t("A climber at the top is home, and never moves again."));
  if (!Number(card))
    tip(`tower-${card}`, t("{card}: {effect}", { card: cardName(card), effect: explain(card) }));
}

/** Sounds and tells each move, and keeps the cover or the result back until it has been seen. */
export function useMoments(table: TowerTable): void {
  useEvents(table, (events, next) => {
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
      if (!ended) giveTip(event, next);
      if (landing) {
        cue(landing, CLIMB_MS);
        table.hold(CLIMB_MS + (ended ? FIREWORKS_MS : FALL_MS + LOOK_MS));
      }
    }
  });
}
