import { FACTS } from "../../generated/tower";
import type { StepId } from "../../generated/tower.lesson";
import { t } from "../../platform/language";
import type { StepWords } from "../game";

export { script } from "../../generated/tower.lesson";

export const words = ([name = ""]: string[]): Record<StepId, StepWords> => ({
  goal: { say: t("Be the first to get all your climbers to the top of the tower.") },
  climb: {
    say: t("A card sends one climber up that many stories. Play your 3."),
    hint: t("That works too, but try the 3 this time."),
  },
  knock: {
    say: t("{name} is alone on story 7. Land there to knock that climber off.", { name }),
    hint: t("Play your 4 on your climber on story 3: that makes 7."),
  },
  knocked: { say: t("Back to the ground! But now your climber is alone too.") },
  pair: {
    say: t("Two of your own together are safe. Bring a second one to story 7."),
    hint: t("Play your 7 on a climber on the ground."),
  },
  safe: { say: t("{name} lands on your story, but cannot knock off a pair.", { name }) },
  rampage: {
    say: t("A rampage climbs {stories} and knocks off lone rivals on the way. Hit all three!", {
      stories: FACTS.rampage,
    }),
    hint: t("Play the rampage on your climber on story 2."),
  },
  rampaged: { say: t("Three at once! The other picture cards have tricks of their own.") },
  home: {
    say: t("Nobody may go past the top. Bring your last climber home."),
    hint: t("The top is three stories up. Play your 3."),
  },
  won: { say: t("All your climbers are home, so you win!") },
});
