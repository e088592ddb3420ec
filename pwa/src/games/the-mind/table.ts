import type { Event, Mistake, Move, View } from "../../generated/the-mind";
import { capital, listed, whose } from "../../ui/words";
import type { Table } from "../game";

export type MindTable = Table<View, Move, Event>;
export type Held = [seat: number, card: number];

export const REWARD_ICONS = { life: "heart", shuriken: "star" } as const;

export const offers = (table: MindTable, name: Move[0]): boolean =>
  table.moves.some((move) => move[0] === name);

/** "Ana’s 12 and 15 and your 20". */
export function owned(table: MindTable, cards: Held[]): string {
  const seats = [...new Set(cards.map(([seat]) => seat))];
  return listed(
    seats.map(
      (seat) =>
        `${whose(table, seat)} ${listed(cards.filter(([holder]) => holder === seat).map(([, card]) => String(card)))}`,
    ),
  );
}

export function tellMistake(table: MindTable, { seat, card, skipped }: Mistake): string {
  return `${capital(owned(table, [[seat, card]]))} came before ${owned(table, skipped)}.`;
}

/**
 * For the lowest card that is not already on its way to the pile. The table's offer is for the one
 * in flight, and passes to the next. So does an offer withdrawn only because a higher card overtook
 * that one, or a slow link would swallow the next tap.
 */
export function mayPlay(table: MindTable, card: number): boolean {
  const overtaken = table.moves.some((move) => move[0] === "seen" && move[1] < card);
  return offers(table, "play") || (overtaken && offers(table, "pause"));
}
