import { type Event, FACTS, type Mistake, type Move, type View } from "../../generated/the-mind";
import { t } from "../../platform/language";
import { capital, listed, who } from "../../ui/words";
import type { TableView } from "../game";

export type MindTable = TableView<View, Move, Event>;
export type Held = [seat: number, card: number];

export const REWARD_ICONS = { life: "heart", shuriken: "star" } as const;
const REWARDS = FACTS.rewards as Record<number, keyof typeof REWARD_ICONS>;

export const rewardFor = (level: number) => REWARDS[level];

export const offers = (table: MindTable, name: Move[0]): boolean =>
  table.moves.some((move) => move[0] === name);

/** The table waits for everyone to lay a thumb down and lift it. */
export const concentrating = ({ options, view }: MindTable): boolean =>
  Boolean(options.concentration && view.pause && !view.agreed);

/** The seats that have neither laid a thumb down nor said that they are ready. */
export function thumbsAwaited({ seats, view: { resting = [], ready = [] } }: MindTable): number[] {
  return [...seats.keys()].filter((seat) => !resting.includes(seat) && !ready.includes(seat));
}

export const allThumbsDown = (table: MindTable): boolean =>
  concentrating(table) && !thumbsAwaited(table).length;

/** Whether a lesson asks for this now. */
export const leadsTo = (table: MindTable, name: Move[0]): boolean =>
  Boolean(table.lead?.some((move) => move[0] === name));

/** "Ana’s 12 and 15 and your 20". */
export function owned(table: MindTable, cards: Held[]): string {
  const seats = [...new Set(cards.map(([seat]) => seat))];
  return listed(
    seats.map((seat) => {
      const own = cards.filter(([holder]) => holder === seat).map(([, card]) => String(card));
      return t(
        "{who, select, you {{count, plural, one {your {cards}} other {your {cards}}}} other {{who}’s {cards}}}",
        { who: who(table, seat), cards: listed(own), count: own.length },
      );
    }),
  );
}

export function tellMistake(table: MindTable, { seat, card, skipped }: Mistake): string {
  return capital(
    t("{card} came before {skipped}.", {
      card: owned(table, [[seat, card]]),
      skipped: owned(table, skipped),
    }),
  );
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
