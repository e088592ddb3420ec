import type { StepWords } from "../../games/game";
import { t } from "../../platform/language";
import { Finger } from "../../ui/board/Finger";
import { useIdleFocus } from "../../ui/hooks";
import { once } from "../../ui/taps";
import type { Player } from "./player";

/** What the last step offers. */
export interface Ending {
  onward: string;
  onDone(): void;
}

/** The lesson's sentence, and one button that always leads on, so that nobody is ever stuck. */
export function Coach({
  player,
  steps,
  words,
  onward,
  onDone,
}: { player: Player; steps: number; words: StepWords | undefined } & Ending) {
  const { index, step, watching, slips } = player.moment.value;
  const last = index === steps - 1;
  const asks = step.answers.length > 0;
  const label = last ? onward : asks ? t("Show me") : (words?.next ?? t("Next"));
  const hint = words?.hint ?? t("Not yet. Tap “{button}” to go on.", { button: label });
  return (
    <section class="coach" aria-label={t("Lesson")} data-slipped={slips > 0}>
      <progress
        value={index + 1}
        max={steps}
        aria-label={t("Step {step} of {steps}", { step: index + 1, steps })}
      />
      <div role="status">
        <p key={`${index} ${watching} ${slips}`}>
          {watching ? t("Watch what happens…") : slips ? hint : words?.say}
        </p>
      </div>
      <button
        type="button"
        class={`button ${asks || watching ? "" : "primary"} ${last ? "onward" : ""}`}
        ref={useIdleFocus(!watching)}
        aria-disabled={watching}
        onClick={once(last ? onDone : () => player.next())}
      >
        {label}
        {!asks && !watching && <Finger key={index} />}
      </button>
    </section>
  );
}
