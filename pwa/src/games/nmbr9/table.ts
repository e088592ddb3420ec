import type { Event, Move, Placed, View } from "../../generated/nmbr9";
import type { TableView } from "../game";

export type NmbrTable = TableView<View, Move, Event>;

/** More than the box seats. There is then no room for a full-sized plate for each. */
export const isCrowded = ({ seats }: NmbrTable): boolean => seats.length > 4;

/** The latest tile to be placed: by that seat, or else by anyone. */
export const lastPlaced = ({ recent }: NmbrTable, seat?: number | null): Placed | undefined =>
  recent
    .flat()
    .filter((event) => event.type === "placed")
    .findLast((event) => event.seat === (seat ?? event.seat));
