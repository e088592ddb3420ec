import type { Event } from "../../generated/the-mind";
import { capital, nameOf } from "../../ui/words";
import { type MindTable, owned, tellMistake } from "./table";

function tell(table: MindTable, event: Event): string | undefined {
  switch (event.type) {
    case "played": {
      const name = capital(nameOf(table, event.seat));
      return event.card === null
        ? `${name} played a card face down.`
        : `${name} played ${event.card}.`;
    }
    case "mistake":
      return `A life lost. ${tellMistake(table, event)}`;
    case "excused":
      return `No life was lost for ${owned(table, [[event.seat, event.card]])}, which the network delayed.`;
    case "thrown":
      return `The shuriken took ${owned(table, event.cards)}.`;
    case "declined":
      return `${capital(nameOf(table, event.seat))} said no. The shuriken is kept.`;
    case "cleared":
      return `Level ${event.level} was cleared.`;
    default:
      return undefined;
  }
}

export const retell = (table: MindTable, events: Event[]): string =>
  events.flatMap((event) => tell(table, event) ?? []).join(" ");
