/** Reads what the table says of each position. Nothing here decides what is legal. */

import { FACTS, type Places } from "../../generated/nmbr9";
import { REFUSALS } from "../../generated/refusals";
import { t } from "../../platform/language";
import { pointsInWords } from "../../ui/words";
import type { Laid } from "./shapes";

export type Verdict = { level: number; points: number; fault?: never } | { fault: string };

const FAULTS: Record<string, string> = FACTS.faults;
const isLevel = (mark: string): boolean => /\d/.test(mark);

export function verdictAt(places: Places, { row, column, turns }: Laid): Verdict {
  const mark = places.marks[turns]?.[row - places.top]?.[column - places.left] ?? places.elsewhere;
  if (!isLevel(mark))
    return { fault: REFUSALS[FAULTS[mark] ?? ""]?.() ?? t("The tile cannot go there.") };
  return { level: Number(mark), points: places.points[Number(mark)] ?? 0 };
}

/** The next legal position for the tile as it is turned: the highest first, then the most central. */
export function nextFit(places: Places, tile: Laid): Laid {
  const fits = (places.marks[tile.turns] ?? [])
    .flatMap((marks, y, rows) =>
      [...marks].map((mark, x) => ({
        mark,
        row: places.top + y,
        column: places.left + x,
        out: Math.hypot(y - rows.length / 2, x - marks.length / 2),
      })),
    )
    .filter(({ mark }) => isLevel(mark))
    .sort((a, b) => Number(b.mark) - Number(a.mark) || a.out - b.out);
  const now = fits.findIndex(({ row, column }) => row === tile.row && column === tile.column);
  const { row, column } = fits[(now + 1) % fits.length] ?? tile;
  return { ...tile, row, column };
}

export function tellVerdict(verdict: Verdict, number: number): string {
  if (verdict.fault !== undefined) return verdict.fault;
  if (!verdict.level) return t("Fits on the table, for no points.");
  return t("Fits on level {level}: {number} × {level} = {score}.", {
    level: verdict.level,
    number,
    score: pointsInWords(verdict.points),
  });
}
