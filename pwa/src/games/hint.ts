import { useLayoutEffect } from "preact/hooks";
import type { TableView } from "./game";

/** `choose` makes the hinted move the player's choice, as their own taps would, and sends nothing. */
export function useHint<View, Move, Event>(
  { hint }: TableView<View, Move, Event>,
  choose: (move: Move) => void,
): void {
  useLayoutEffect(() => void (hint && choose(hint)), [hint]);
}
