import type { StepId } from "../../generated/fuji-flush.lesson";
import { t } from "../../platform/language";
import type { StepWords } from "../game";

export { script } from "../../generated/fuji-flush.lesson";

export const words = ([name = ""]: string[]): Record<StepId, StepWords> => ({
  goal: { say: t("Be the first to get rid of every card. You have three left.") },
  flush: {
    say: t("A higher card flushes lower ones off the table. Play your 9."),
    hint: t("That would not beat the 7. Play your 9."),
  },
  flushed: { say: t("Flushed! Their owners must each draw a new card.") },
  pushed: { say: t("Your 9 lasted until your next turn, so it is gone for good.") },
  join: {
    say: t("Equal numbers add up. Join your 5 to the 5 on the table."),
    hint: t("Only the same number joins. Play your 5."),
  },
  joined: { say: t("5 and 5 make 10, and that flushes the 8.") },
  beaten: { say: t("{name}’s 14 flushed your 5, so you drew a new card.", { name }) },
  find: {
    say: t("Now you choose: which card flushes the 14?"),
    hint: t("Too weak alone. Look for a number that you can join."),
  },
  found: { say: t("Yes: 8 and 8 make 16. Joined cards also leave together.") },
  last: { say: t("One card left, and two 3s to join. Play it!") },
  won: { say: t("The 3s left together. You have no cards, so you win!") },
});
