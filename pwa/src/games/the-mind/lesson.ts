import type { StepId } from "../../generated/the-mind.lesson";
import { t } from "../../platform/language";
import type { StepWords } from "../game";

export { script } from "../../generated/the-mind.lesson";

/** No sentence may suggest a tempo, or a way of counting: finding one together is the game. */
export const words = ([first = "", second = ""]: string[]): Record<StepId, StepWords> => ({
  goal: { say: t("You are one team. Cards from 1 to 100 go on one pile, lowest first.") },
  silence: { say: t("Hands are secret: no talking, no signs. Get ready for your card.") },
  wait: {
    say: t("There are no turns. Your 82 is high, so let the others go first."),
    hint: t("Someone probably holds a lower card. Waiting is the game."),
    next: t("Keep waiting"),
  },
  waitMore: {
    say: t("{first} played 17. {second} still holds a card.", { first, second }),
    hint: t("{name}’s card may well be below your 82.", { name: second }),
    next: t("Keep waiting"),
  },
  now: {
    say: t("Nobody else holds a card now. Play your 82."),
    hint: t("No need for that: yours is the only card left. Play it."),
  },
  cleared: { say: t("All in order! Each level deals everyone one more card.") },
  lowest: {
    say: t("Always play your lowest card. Little is below a 2: play it."),
    hint: t("No need for that. Play your 2."),
  },
  unsure: {
    say: t("Is your 34 next? You can only sense it. See what waiting brings."),
    hint: t("In a real game you could. This once, see what waiting brings."),
    next: t("Keep waiting"),
  },
  mistake: { say: t("A 40 came before your 34. That costs a life, and the level goes on.") },
  shuriken: {
    say: t("Too close to call? Propose a shuriken."),
    hint: t("That could cost another life. Propose a shuriken instead."),
  },
  thrown: { say: t("All agreed, so everyone shed their lowest card, and no life was lost.") },
  end: {
    say: t("Clear every level before the lives run out, and you all win."),
  },
});
