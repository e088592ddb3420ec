import { useRef } from "preact/hooks";
import { type Size, useSize } from "../../ui/hooks";
import { Groups } from "./Groups";
import type { Drawn } from "./groups";

const WIDEST_CARD = 132;
const NARROWEST_CARD = 24;

/** The middle of the table, with the cards as large as will fit. */
export function Pond({ groups, name }: { groups: Drawn[]; name(seat: number): string }) {
  const pond = useRef<HTMLDivElement>(null);
  const size = useSize(pond);
  let card = Math.min(WIDEST_CARD, size.width * 0.27);
  while (card > NARROWEST_CARD && !fits(groups, card, size)) card -= 2;
  return (
    <div class="fuji-pond" ref={pond} style={{ "--card": `${card}px` }}>
      {groups.length ? (
        <Groups groups={groups} name={name} />
      ) : (
        <p class="hint">No cards on the table</p>
      )}
    </div>
  );
}

/** Wraps the trays into rows as the browser will, by the measures in cards.css. */
function fits(groups: Drawn[], card: number, { width, height }: Size): boolean {
  const room = width - 8;
  let rows = 1;
  let used = 0;
  for (const { seats } of groups) {
    const total = seats.length > 1 ? card * 0.85 + 9 : 0;
    const tray = seats.length * (card + 3) + total + 14;
    if (tray > room) return false;
    if (used + tray > room) [rows, used] = [rows + 1, 0];
    used += tray;
  }
  return rows * (card * 1.4 + 34) <= height;
}
