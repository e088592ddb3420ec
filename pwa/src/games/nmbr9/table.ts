import type { Event, Move, View } from "../../generated/nmbr9";
import type { Table } from "../game";

export type NmbrTable = Table<View, Move, Event>;
