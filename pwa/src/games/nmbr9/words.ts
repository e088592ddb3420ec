import type { Event, Placed } from "../../generated/nmbr9";
import { capital, counted, nameOf } from "../../ui/words";
import type { NmbrTable } from "./table";

export const tell = (table: NmbrTable, { seat, tile, points }: Placed): string =>
  `${capital(nameOf(table, seat))} placed the ${tile.number}, for ${counted(points, "point")}.`;

export const retell = (table: NmbrTable, events: Event[]): string =>
  events.flatMap((event) => (event.type === "placed" ? tell(table, event) : [])).join(" ");
