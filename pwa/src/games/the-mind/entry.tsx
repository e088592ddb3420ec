import { counted } from "../../ui/words";
import { defineGame } from "../game";
import { MindCard } from "./MindCard";
import { reflex } from "./reflex";
import { retell } from "./retell";
import { Screen } from "./Screen";
import { Summary, verdict } from "./Summary";
import type { MindTable } from "./table";
import "./table.css";
import "./moments.css";

export default defineGame<MindTable>({
  id: "the-mind",
  blurb: "Play your cards in rising order, together, without a word.",
  Art: () => (
    <div class="mind-art">
      {[8, 47, 93].map((card) => (
        <MindCard key={card} value={card} />
      ))}
    </div>
  ),
  aboutModes: {
    classic: "Cards are played face up, and a mistake shows at once.",
    extreme: "Cards are played face down. You find out at the end of the level.",
  },
  whyPhoneEach: "Not for this game: hands are secret and anyone may play at any moment.",
  score: (levels) => counted(levels, "level"),
  reflex,
  // The headline game comes with the first page. Others use `import()` here.
  play: async () => ({ Screen, Summary, verdict, retell }),
  rules: () => import("./Rules"),
});
