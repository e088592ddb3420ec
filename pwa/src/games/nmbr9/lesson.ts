import { FACTS } from "../../generated/nmbr9";
import type { StepId } from "../../generated/nmbr9.lesson";
import { t } from "../../platform/language";
import type { StepWords } from "../game";

export { script } from "../../generated/nmbr9.lesson";

export const words = (): Record<StepId, StepWords> => ({
  goal: { say: t("Everyone stacks the same tiles. The higher one lies, the more it scores.") },
  touch: { say: t("Place the 8 so that it touches the 9 along a side.") },
  touched: { say: t("Tiles on the table score nothing. They are the floor to build on.") },
  stack: {
    say: t("Now go up: lay the 9 across two tiles or more, with no gap under it."),
    hint: t("On the table it would score nothing. Lay it on top of the others."),
  },
  stacked: { say: t("A tile scores its number times its level: 9 × 1 is 9 points.") },
  higher: {
    say: t("Can you get the 7 up to level 2? You may need to turn it."),
    hint: t("It fits there, but it can go higher: across the two top tiles."),
  },
  doubled: { say: t("7 × 2 is 14 points. Broad, flat floors let you build high.") },
  end: { say: t("After {rounds} tiles, the highest score wins.", { rounds: FACTS.rounds }) },
});
