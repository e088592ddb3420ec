import type { HTMLAttributes } from "preact";
import { useRef } from "preact/hooks";
import { CUES, cue } from "../../platform/feedback";
import { concentrating, type MindTable, offers } from "./table";
import { Thumb } from "./thumb";
import type { Hand } from "./useHand";

/** A click this soon after a finger has lifted is that finger's. */
const SAME_TOUCH_MS = 500;

/** The handlers for the whole screen, which make its lower half a place for a thumb. */
export function useThumb(table: MindTable, hand: Hand): HTMLAttributes<HTMLDivElement> {
  const now = useRef({
    thumb: new Thumb(),
    /** The touches that began on the lower half, and what each began on. */
    low: new Map<number, Element>(),
    resting: false,
    swallowUntil: 0,
  }).current;
  const end = (event: PointerEvent & { currentTarget: HTMLElement }) => {
    now.low.delete(event.pointerId);
    // Not by drawing again, which would hold up the play that may follow.
    event.currentTarget.toggleAttribute("data-thumb", now.low.size > 0);
    if (!now.resting || now.low.size) return;
    now.resting = false;
    if (concentrating(table)) table.move(["lift"]);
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
      if (now.resting || !concentrating(table) || !offers(table, "ready")) return;
      now.resting = true;
      cue({ notes: [], buzz: CUES.tap.buzz });
      table.move(["rest"]);
    },
    onPointerMove(event) {
      if (now.thumb.move(event) && now.low.has(event.pointerId)) hand.play(event.timeStamp);
    },
    onPointerUp(event) {
      const [tapped, target] = [now.thumb.up(event), now.low.get(event.pointerId)];
      const onCard = target?.closest(".mind-play");
      if (tapped && onCard) hand.play(event.timeStamp);
      // Its click says Ready, in place of the lift.
      if (tapped && target?.closest(".mind-resume")) now.resting = false;
      // A thumb that rested on Pause has not asked for one.
      if (target && (onCard || !tapped) && table.view.phase === "playing")
        now.swallowUntil = performance.now() + SAME_TOUCH_MS;
      end(event);
    },
    onPointerCancel(event) {
      now.thumb.cancel(event);
      end(event);
    },
    // A mouse that is let go elsewhere says nothing of it here.
    onPointerLeave: end,
    onClickCapture(event) {
      if (performance.now() < now.swallowUntil) event.stopPropagation();
      now.swallowUntil = 0;
    },
    onKeyDownCapture() {
      now.swallowUntil = 0;
    },
    // Or Chromium takes a push for a fling, and swallows the tap that follows.
    onTouchMove: (event) => now.low.size && event.preventDefault(),
    onContextMenu: (event) => now.low.size && event.preventDefault(),
  };
}
