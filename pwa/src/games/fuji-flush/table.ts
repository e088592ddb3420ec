import type { Event, Move, View } from "../../generated/fuji-flush";
import type { Table } from "../game";

export type FujiTable = Table<View, Move, Event>;
