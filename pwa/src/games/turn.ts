import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { endToast } from "../ui/toasts";
import type { TableView } from "./game";

/** A move in the making. */
export interface Turn<Chosen, Move> {
  chosen: Chosen | undefined;
  /** Confirmed, and not answered yet. Draw it as made: if it is refused, this goes again. */
  sent: Move | undefined;
  /** The table would take a move now. */
  open: boolean;
  choose(chosen: Chosen | undefined): void;
  send(move: Move): void;
}

/**
 * A choice belongs to one seat in one position, and is forgotten when anything in `position`
 * changes. `hinted` turns a hint into the choice that the player's own taps would have made.
 */
export function useTurn<Chosen, View, Move, Event>(
  table: TableView<View, Move, Event>,
  position: unknown[],
  hinted: (move: Move) => Chosen,
): Turn<Chosen, Move> {
  // Changed in place, so that a late event from a control that has gone cannot undo a move.
  const turn = useMemo<{ chosen?: Chosen; sent?: Move }>(() => ({}), [table.seat, ...position]);
  const [, redraw] = useState({});
  const change = (changes: typeof turn) => {
    Object.assign(turn, changes);
    redraw({});
  };
  useLayoutEffect(() => {
    if (table.hint && !turn.sent) change({ chosen: hinted(table.hint) });
  }, [table.hint]);
  return {
    chosen: turn.chosen,
    sent: turn.sent,
    open: table.live && !turn.sent,
    choose(chosen) {
      if (turn.sent) return;
      endToast(); // The caption is needed for this choice.
      change({ chosen });
    },
    async send(move) {
      if (turn.sent) return;
      change({ sent: move });
      await table.move(move);
      change({ sent: undefined });
    },
  };
}

export const sameMove = (a: unknown, b: unknown): boolean =>
  JSON.stringify(a) === JSON.stringify(b);
