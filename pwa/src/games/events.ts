import { useLayoutEffect, useRef } from "preact/hooks";
import type { TableView } from "./game";

/**
 * Hears what made each update, just before it is drawn: the page still shows the old position.
 * Events can be missed, by a reload for one, so they are for sound and words, and not for drawing.
 * There are none when a replay steps back.
 */
export function useEvents<View, Move, Event>(
  table: TableView<View, Move, Event>,
  listener: (events: Event[], next: View) => void,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => table.onEvents((events, next) => latest.current(events, next)), []);
}
