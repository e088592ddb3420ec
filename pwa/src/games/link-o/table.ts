import type { Event, Move, View } from "../../generated/link-o";
import type { TableView } from "../game";

export type LinkTable = TableView<View, Move, Event>;
/** A tile as it lies (colour, back end, front end), and its space on that colour's ring. */
export type Lying = [tile: string, space: number];

export const ringOf = (tile: string): string => tile.charAt(0);
