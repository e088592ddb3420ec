import type { Event } from "../../generated/the-mind";
import { t } from "../../platform/language";
import { mover } from "../../ui/words";
import { type MindTable, owned, tellMistake } from "./table";

function tell(table: MindTable, event: Event): string | undefined {
  switch (event.type) {
    case "played": {
      const { seat, card } = event;
      return card === null
        ? t(
            "{who, select, you {You played a card face down.} other {{who} played a card face down.}}",
            { who: mover(table, event, seat) },
          )
        : t("{who, select, you {You played {card}.} other {{who} played {card}.}}", {
            who: mover(table, event, seat),
            card,
          });
    }
    case "mistake":
      return `${t("A life lost.")} ${tellMistake(table, event)}`;
    case "excused":
      return t("No life was lost for {card}, which the network delayed.", {
        card: owned(table, [[event.seat, event.card]]),
      });
    case "thrown":
      return t("The shuriken took {cards}.", { cards: owned(table, event.cards) });
    case "declined":
      return t("{who, select, you {You said no.} other {{who} said no.}} The shuriken is kept.", {
        who: mover(table, event, event.seat),
      });
    case "cleared":
      return t("Level {level} was cleared.", { level: event.level });
    default:
      return undefined;
  }
}

export const retell = (table: MindTable, events: Event[]): string =>
  events.flatMap((event) => tell(table, event) ?? []).join(" ");
