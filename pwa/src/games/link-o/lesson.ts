import { FACTS } from "../../generated/link-o";
import type { StepId } from "../../generated/link-o.lesson";
import { t } from "../../platform/language";
import type { StepWords } from "../game";

export { script } from "../../generated/link-o.lesson";

export const words = (): Record<StepId, StepWords> => ({
  goal: {
    say: t(
      "Lay dominoes to score. Once a round ends with anyone on {target} or more, the top score wins.",
      { target: FACTS.target },
    ),
  },
  open: { say: t("A round opens with a double, where two rings meet. Lay your red 2–2.") },
  opened: { say: t("A tile goes only on the ring of its own colour.") },
  match: { say: t("Ends that touch must match. Lay your red 1–3 against the 1.") },
  draw: { say: t("None of your tiles fits now. Draw from the bag until one does.") },
  wild: { say: t("You drew a yellow wild, which matches any number. Lay it.") },
  wilded: { say: t("Any number can follow a wild. Now on to the end of a game.") },
  close: {
    say: t("The red ring has one gap left. Fill it!"),
    hint: t("That fits, but your red tile would close the ring."),
  },
  closed: {
    say: t("Closing a ring scores {points} points at once.", { points: FACTS.ring_points }),
  },
  out: { say: t("Lay your last tile, and you score what the others still hold.") },
  won: {
    say: t("That is 20 more. The round ends with you past {target} and ahead, so you win!", {
      target: FACTS.target,
    }),
  },
});
