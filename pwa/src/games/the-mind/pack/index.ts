import { t } from "../../../platform/language";
import type { Pack } from "../../game";
import { partIn } from "./part";
import { isOver, levelsFor } from "./position";

export { Screen } from "./Screen";

/** For a phone that has got out of step with the others. */
export const aids: Pack["aids"] = (pack) => {
  const { now, take } = partIn(pack);
  const found: ReturnType<Pack["aids"]> = [];
  if (now.earlier) {
    const label = t("Back to level {level}", { level: now.earlier.level });
    found.push({ icon: "back", label, act: () => take(["back"]) });
  }
  if (!isOver(now) && now.level < levelsFor(pack.seats)) {
    const label = t("On to level {level}", { level: now.level + 1 });
    found.push({ icon: "next", label, act: () => take(["clear"]) });
  }
  return found;
};
