import type { Event, Play } from "../../generated/fuji-flush";
import { capital, listed, nameOf, whose } from "../../ui/words";
import type { FujiTable } from "./table";

const names = (table: FujiTable, seats: number[]): string =>
  listed(seats.map((seat) => nameOf(table, seat)));

/** Past two, a list would not fit, and the table shows whose they are. */
function owned(table: FujiTable, cards: [seat: number, card: number | null | undefined][]): string {
  if (cards.length > 2) return `${cards.length} cards`;
  return listed(cards.map(([seat, card]) => `${whose(table, seat)} ${card}`));
}

export function tellPlay(table: FujiTable, { card, strength, joined, flushed }: Play): string {
  const allies = joined.length > 2 ? `${joined.length} others` : names(table, joined);
  const victims = flushed.length
    ? owned(
        table,
        flushed.map((seat) => [seat, table.view.table[seat]]),
      )
    : "nothing";
  const joining = joined.length ? ` joins ${allies} to make ${strength}, and` : "";
  return `The ${card}${joining} flushes ${victims}.`;
}

export function tellMove(table: FujiTable, events: Event[]): string {
  const sentences = events.flatMap((event) => {
    switch (event.type) {
      case "played": {
        const making = event.joined.length ? `, making ${event.strength}` : "";
        const flush = events.find((other) => other.type === "flushed");
        const flushing = flush ? `${making && ","} and flushed ${owned(table, flush.cards)}` : "";
        return `${nameOf(table, event.seat)} played ${event.card}${making}${flushing}.`;
      }
      case "pushed_through":
        return `${names(table, event.seats)} pushed ${event.card} through.`;
      default:
        return [];
    }
  });
  return sentences.map(capital).join(" ");
}
