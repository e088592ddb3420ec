import type { Event, Placed } from "../../generated/nmbr9";
import { t } from "../../platform/language";
import { pointsInWords, who } from "../../ui/words";
import type { NmbrTable } from "./table";

export const tell = (table: NmbrTable, { seat, tile, points }: Placed): string =>
  t(
    `{who, select, you {You placed the {number} on level {level}, for {score}.}
      other {{who} placed the {number} on level {level}, for {score}.}}`,
    { who: who(table, seat), number: tile.number, level: tile.level, score: pointsInWords(points) },
  );

export const retell = (table: NmbrTable, events: Event[]): string =>
  events.flatMap((event) => (event.type === "placed" ? tell(table, event) : [])).join(" ");
