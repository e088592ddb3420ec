import { FACTS } from "../../generated/link-o";
import { t } from "../../platform/language";
import { defineGame } from "../game";
import type { LinkTable } from "./table";

export default defineGame<LinkTable>({
  id: "link-o",
  get blurb() {
    return t("Match dominoes end to end round four linked rings.");
  },
  get goal() {
    return t(
      "Close rings and lay every tile. Once a round ends with anyone on {target} or more, the top score wins.",
      {
        target: FACTS.target,
      },
    );
  },
  minutes: 30,
  Art: () => (
    <svg viewBox="0 0 100 100" fill="none" stroke-width="11" aria-hidden="true">
      {["#ff8f85", "#f7d266", "#86d993", "#84bdff"].map((colour, ring) => (
        <circle
          key={colour}
          cx="27"
          cy="27"
          r="18"
          stroke={colour}
          stroke-dasharray="12.1 2"
          transform={`rotate(${ring * 90} 50 50)`}
        />
      ))}
    </svg>
  ),
  play: () => import("./play"),
  rules: () => import("./Rules"),
  lesson: () => import("./lesson"),
});
