import { useRef } from "preact/hooks";
import { t } from "../../platform/language";
import { type Size, useSize } from "../../ui/hooks";
import { Groups, type Props } from "./Groups";
import type { Drawn } from "./groups";

const WIDEST_CARD = 132;
const LEGIBLE_CARD = 34;
const NARROWEST_CARD = 24;
/** Room for about six letters, which the cards shrink to give, and for a dozen. */
const LEGIBLE_NAME_REM = 3;
const WIDEST_NAME_REM = 5.5;

/** The middle of the table, with the cards as large as will fit. */
export function Pond({ groups, name }: Props) {
  const pond = useRef<HTMLDivElement>(null);
  const size = useSize(pond);
  let card = Math.min(WIDEST_CARD, size.width * 0.27);
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const fit = (card: number, place: number) => fits(groups, { card, place, rem }, size);
  const wanted = LEGIBLE_NAME_REM * rem;
  const least = fit(LEGIBLE_CARD, wanted) ? wanted : 0;
  while (card > NARROWEST_CARD && !fit(card, Math.max(card, least))) card -= 2;
  // A name may be wider than its card, where there is room to spare.
  let place = Math.max(card, WIDEST_NAME_REM * rem);
  while (place > card && !fit(card, place)) place = Math.max(card, place - 2);
  return (
    <div
      class="fuji-pond"
      ref={pond}
      style={{ "--card": `${card}px`, "--place-width": `${place}px` }}
    >
      {groups.length ? (
        <Groups groups={groups} name={name} />
      ) : (
        <p class="hint">{t("No cards on the table")}</p>
      )}
    </div>
  );
}

/** Wraps the trays into rows as the browser will, by the measures in cards.css. */
function fits(
  groups: Drawn[],
  { card, place, rem }: Record<"card" | "place" | "rem", number>,
  { width, height }: Size,
): boolean {
  const room = width - 8;
  let rows = 1;
  let used = 0;
  for (const { seats } of groups) {
    const total = seats.length > 1 ? card * 0.85 + 9 : 0;
    const tray = seats.length * (place + 3) + total + 14;
    if (tray > room) return false;
    if (used + tray > room) [rows, used] = [rows + 1, 0];
    used += tray;
  }
  return rows * (card * 1.4 + 17 + rem * 1.1) <= height;
}
