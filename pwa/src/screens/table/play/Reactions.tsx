import { useEffect, useLayoutEffect } from "preact/hooks";
import type { React } from "../../../generated/protocol";
import { CUES, cue } from "../../../platform/feedback";
import { t } from "../../../platform/language";
import { Button } from "../../../ui/controls";
import { once } from "../../../ui/taps";
import { toast } from "../../../ui/toasts";
import { isolate } from "../../../ui/words";
import { type At, order } from "../at";

type Gesture = React["reaction"];
const SHOWN_MS = 2500;

const gestures = (): Record<Gesture, string> => ({
  applause: t("Well played!"),
  laugh: t("Ha!"),
  wow: t("Wow!"),
  ouch: t("Ouch!"),
  thinking: t("Hmm…"),
  thanks: t("Thanks!"),
});

/** A tray of them. It goes at the next tap, and when signals are forbidden. */
export function Reactions({ at: { session, update }, onDone }: { at: At; onDone(): void }) {
  useLayoutEffect(() => void (update.may_react || onDone()), [update.may_react]);
  useLayoutEffect(() => {
    const tapped = ({ target }: Event) =>
      (target as Element).closest(".reactions, [aria-expanded]") || onDone();
    const pressed = ({ key }: KeyboardEvent) => key === "Escape" && onDone();
    addEventListener("pointerdown", tapped);
    addEventListener("keydown", pressed);
    return () => {
      removeEventListener("pointerdown", tapped);
      removeEventListener("keydown", pressed);
    };
  }, []);
  const send = (reaction: Gesture) => {
    onDone();
    order(session, { type: "react", reaction });
  };
  return (
    <fieldset class="reactions" aria-label={t("Reactions")}>
      {Object.entries(gestures()).map(([gesture, words]) => (
        <Button key={gesture} onClick={once(() => send(gesture as Gesture))}>
          {words}
        </Button>
      ))}
    </fieldset>
  );
}

/** Shows each reaction as it arrives, in this phone's language. */
export function useReactions({ session }: At): void {
  useEffect(() => {
    let last = JSON.stringify(session.update.peek()?.reaction);
    return session.onUpdate(({ reaction }) => {
      const words = reaction && gestures()[reaction.reaction];
      if (!words || JSON.stringify(reaction) === last) return;
      last = JSON.stringify(reaction);
      cue(CUES.tap);
      toast(t("{name}: {reaction}", { name: isolate(reaction.name), reaction: words }), {
        ms: SHOWN_MS,
      });
    });
  }, [session]);
}
