import type { Event, Play } from "../../generated/fuji-flush";
import { t } from "../../platform/language";
import { allNamed, listed, mover, who } from "../../ui/words";
import type { FujiTable } from "./table";

/** Past two, a list would not fit, and the table shows whose they are. */
function owned(table: FujiTable, cards: [seat: number, card: number][]): string {
  if (cards.length > 2)
    return t("{count, plural, one {# card} other {# cards}}", { count: cards.length });
  return listed(
    cards.map(([seat, card]) =>
      t("{who, select, you {your {card}} other {{who}’s {card}}}", { who: who(table, seat), card }),
    ),
  );
}

export function tellPlay(table: FujiTable, { card, strength, joined, flushed }: Play): string {
  const cards = owned(
    table,
    flushed.map((seat) => [seat, table.view.table[seat] ?? 0]),
  );
  if (!joined.length)
    return flushed.length
      ? t("The {card} flushes {cards}.", { card, cards })
      : t("The {card} flushes nothing.", { card });
  const allies =
    joined.length > 2
      ? t("{count, plural, one {# other} other {# others}}", { count: joined.length })
      : allNamed(table, joined);
  return flushed.length
    ? t("The {card} joins {allies} to make {strength}, and flushes {cards}.", {
        card,
        allies,
        strength,
        cards,
      })
    : t("The {card} joins {allies} to make {strength}, and flushes nothing.", {
        card,
        allies,
        strength,
      });
}

function tell(table: FujiTable, event: Event): string | undefined {
  switch (event.type) {
    case "played": {
      const { seat, card, strength } = event;
      return event.joined.length
        ? t(
            `{who, select, you {You played {card}, making {strength}.}
            other {{who} played {card}, making {strength}.}}`,
            { who: mover(table, event, seat), card, strength },
          )
        : t("{who, select, you {You played {card}.} other {{who} played {card}.}}", {
            who: mover(table, event, seat),
            card,
          });
    }
    case "flushed":
      return t("{who, select, you {You flushed {cards}.} other {{who} flushed {cards}.}}", {
        who: mover(table, event, event.by),
        cards: owned(table, event.cards),
      });
    case "pushed_through": {
      const { seats, card } = event;
      return seats.length > 1
        ? t("{names} pushed {card} through.", { names: allNamed(table, seats), card })
        : t(
            "{who, select, you {You pushed {card} through.} other {{who} pushed {card} through.}}",
            { who: who(table, seats[0] ?? 0), card },
          );
    }
    default:
      return undefined;
  }
}

export const tellMove = (table: FujiTable, events: Event[]): string =>
  events.flatMap((event) => tell(table, event) ?? []).join(" ");

export const tellWin = (table: FujiTable, winners: number[]): string =>
  winners.length > 1
    ? t("{names} win", { names: allNamed(table, winners) })
    : t("{who, select, you {You win} other {{who} wins}}", { who: who(table, winners[0] ?? 0) });
