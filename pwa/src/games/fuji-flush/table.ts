import type { Event, Move, View } from "../../generated/fuji-flush";
import type { TableView } from "../game";

export type FujiTable = TableView<View, Move, Event>;
