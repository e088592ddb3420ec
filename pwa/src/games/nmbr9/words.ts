import type { Event, Placed } from "../../generated/nmbr9";
import { t } from "../../platform/language";
import { mover, pointsInWords } from "../../ui/words";
import type { NmbrTable } from "./table";

export const tell = (table: NmbrTable, placed: Placed): string =>
  t(
    `{who, select, you {You placed the {number} on level {level}, for {score}.}
      other {{who} placed the {number} on level {level}, for {score}.}}`,
    {
      who: mover(table, placed, placed.seat),
      number: placed.tile.number,
      level: placed.tile.level,
      score: pointsInWords(placed.points),
    },
  );

/** For the better move of a review, which nobody made. */
export const suppose = ({ tile: { number, level }, points }: Placed): string =>
  t("The expert would have placed the {number} on level {level}, for {score}.", {
    number,
    level,
    score: pointsInWords(points),
  });

export const retell = (table: NmbrTable, events: Event[]): string =>
  events.flatMap((event) => (event.type === "placed" ? tell(table, event) : [])).join(" ");
