import { t } from "../../platform/language";
import { defineGame } from "../game";
import { MindCard } from "./MindCard";
import { reflex } from "./reflex";
import type { MindTable } from "./table";

export default defineGame<MindTable>({
  id: "the-mind",
  get blurb() {
    return t("Play your cards in rising order, together, without a word.");
  },
  get goal() {
    return t("Play all your cards from low to high, as a team, without talking.");
  },
  minutes: 20,
  Art: () => (
    <div class="mind-art">
      {[8, 47, 93].map((card) => (
        <MindCard key={card} value={card} />
      ))}
    </div>
  ),
  get modeNames() {
    return { classic: t("Classic"), extreme: t("Extreme") };
  },
  get aboutModes() {
    return {
      classic: t("Cards are played face up, and a mistake shows at once."),
      extreme: t("Cards are played face down. It is not the separate box, The Mind Extreme."),
    };
  },
  get aboutOptions() {
    return {
      concentration: {
        label: t("Concentration"),
        hint: t("All lay a thumb on their phone, and play begins when all lift."),
      },
    };
  },
  get whyPhoneEach() {
    return t("One phone will not do, since hands are secret and anyone may play at any moment.");
  },
  score: (levels) => t("{levels, plural, one {# level} other {# levels}}", { levels }),
  reflex,
  play: () => import("./play"),
  rules: () => import("./Rules"),
  lesson: () => import("./lesson"),
  pack: () => import("./pack"),
});
