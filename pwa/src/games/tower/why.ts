/** Why a tap does nothing. The view has already ruled it out: this only finds the words. */

import { FACTS } from "../../generated/tower";
import { t } from "../../platform/language";
import type { Stand, TowerTable } from "./table";
import { explain } from "./words";

/** What a card of the hand does, or why it cannot be played. */
export function aboutCard({ view, moves }: TowerTable, card: string): string {
  if (!moves.length) return [explain(card), t("It is not your turn.")].join(" ");
  if (view.options.some((option) => option.card === card && option.moved.length))
    return explain(card);
  if (card === "grapple") return t("Neither a lone rival nor the top is in reach.");
  if (card === "swap") return t("There is no lone rival to trade places with.");
  if (card === "lift") return t("No climber can use this card now");
  return t("This card would take any of your climbers past the top.");
}

export function whyNotClimber(table: TowerTable, { seat, start }: Stand, card?: string): string {
  if (start === FACTS.top) return t("A climber at the top is home, and never moves again.");
  if (seat !== table.seat)
    return table.view.safe[seat]?.includes(start)
      ? t("Two of a colour on one story are safe.")
      : t("That climber is not yours.");
  if (!table.moves.length) return t("It is not your turn.");
  if (!card) return t("Choose a card first.");
  return Number(card) || card === "rampage"
    ? t("No move may go past the top.")
    : t("That climber cannot use this card.");
}
