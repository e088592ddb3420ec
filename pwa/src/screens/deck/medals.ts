/** What a score is worth against its deck's par. docs/code/bots.md has the measurements behind it. */

import { t } from "../../platform/language";
import type { Result } from "../../storage/results";

/** From the least. */
export const MEDALS = ["bronze", "silver", "gold"] as const;
export type Medal = (typeof MEDALS)[number];

export const PERCENT_OF_PAR: Record<Medal, number> = { bronze: 50, silver: 75, gold: 95 };

export const needed = (medal: Medal, par: number): number =>
  Math.ceil((par * PERCENT_OF_PAR[medal]) / 100);

export function medalOf(result: Result, par: number | undefined): Medal | undefined {
  const { score, hinted, again } = result;
  if (score === undefined || par === undefined || hinted || again) return undefined;
  return MEDALS.findLast((medal) => score >= needed(medal, par));
}

export const medalInWords = (medal: Medal): string =>
  ({ bronze: t("Bronze medal"), silver: t("Silver medal"), gold: t("Gold medal") })[medal];
