import type { HTMLAttributes } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { CUES, cue } from "../../platform/feedback";
import { concentrating, type MindTable, offers } from "./table";
import { Thumb } from "./thumb";
import type { Hand } from "./useHand";

/** A click this soon after a finger has lifted is that finger's. */
const SAME_TOUCH_MS = 500;

/**
 * The handlers for the whole screen, which make its lower half a place for a thumb. `calm` is false
 * while the table takes in a lost life, when a thumb that jerks up must not count as a Ready.
 */
export function useThumb(
  table: MindTable,
  hand: Hand,
  calm: boolean,
): HTMLAttributes<HTMLDivElement> {
  const now = useRef({
    thumb: new Thumb(),
    /** The touches that began on the lower half, and what each began on. */
    low: new Map<number, Element>(),
    resting: false,
    swallowUntil: 0,
  }).current;
  const wanted = concentrating(table) && offers(table, "ready");
  const rest = () => {
    if (!wanted || now.resting || !now.low.size) return;
    now.resting = true;
    cue({ notes: [], buzz: CUES.tap.buzz });
    table.move(["rest"]);
  };
  useEffect(() => {
    if (!wanted) now.resting = false;
    else if (calm) rest();
  }, [wanted, calm]);
  /** A touch that the browser took away says nothing: its player did not choose to lift. */
  const end = (event: PointerEvent & { currentTarget: HTMLElement }, says?: "lift" | "ready") => {
    now.low.delete(event.pointerId);
    // Not by drawing again, which would hold up the play that may follow.
    event.currentTarget.toggleAttribute("data-thumb", now.low.size > 0);
    if (!now.resting || now.low.size) return;
    now.resting = false;
    if (says && wanted) table.move([says]);
  };
  return {
    onPointerDown(event) {
      const target = event.target as Element;
      if (event.button) return;
      if (event.isPrimary) now.low.clear();
      now.swallowUntil = 0;
      now.thumb.down(event);
      if (!target.closest(".mind-pad, .mind-controls, .mind-resume")) return;
      now.low.set(event.pointerId, target);
      event.currentTarget.toggleAttribute("data-thumb", true);
      rest();
    },
    onPointerMove(event) {
      if (now.thumb.move(event) && now.low.has(event.pointerId)) hand.play(event.timeStamp);
    },
    onPointerUp(event) {
      const [tapped, target] = [now.thumb.up(event), now.low.get(event.pointerId)];
      const [onCard, onReady] = [".mind-play", ".mind-resume"].map((it) => target?.closest(it));
      if (tapped && onCard) hand.play(event.timeStamp);
      // Those two have been dealt with, and a thumb that rested on Pause has not asked for one.
      if (target && (onCard || onReady || !tapped) && table.view.phase === "playing")
        now.swallowUntil = performance.now() + SAME_TOUCH_MS;
      end(event, tapped && onReady ? "ready" : "lift");
    },
    onPointerCancel(event) {
      now.thumb.cancel(event);
      end(event);
    },
    // A mouse that is let go elsewhere says nothing of it here.
    onPointerLeave: (event) => end(event, "lift"),
    onClickCapture(event) {
      if (performance.now() < now.swallowUntil) event.stopPropagation();
      now.swallowUntil = 0;
    },
    onKeyDownCapture() {
      now.swallowUntil = 0;
    },
    // Or Chromium takes a push for a fling, and swallows the tap that follows.
    onTouchMove: (event) => now.low.size && now.thumb.sliding && event.preventDefault(),
    onContextMenu: (event) => now.low.size && event.preventDefault(),
  };
}
