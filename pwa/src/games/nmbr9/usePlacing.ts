import type { Tile } from "../../generated/nmbr9";
import { CUES, type Cue, cue } from "../../platform/feedback";
import { t } from "../../platform/language";
import type { Size } from "../../ui/hooks";
import { announce } from "../../ui/toasts";
import { useTurn } from "../turn";
import { nextFit, tellVerdict, type Verdict, verdictAt } from "./places";
import { around, type Box, boxOf, type Laid, middle } from "./shapes";
import type { NmbrTable } from "./table";

/** How many squares beyond the board the loose tile may stray. */
const REACH = 8;
const CLICK: Cue = { notes: [19], ring: 0.06, buzz: [6] };
const REFUSED: Cue = { notes: [-8], ring: 0.25, wave: "triangle", buzz: [60] };

/** The tile that this seat has yet to place, and all that can be done with it. */
export interface Placing {
  tile: Laid;
  /** Where it was handed out, clear of the board. */
  home: Laid;
  /** Absent while it waits there. */
  verdict: Verdict | undefined;
  ready: boolean;
  /** Once it has been placed, and until the table has answered. */
  sent: { tile: Tile; points: number } | undefined;
  /** The button that leads on to a lesson's move. */
  pointed: "turn" | "skip" | "place" | undefined;
  /** Follows a drag. `rest` ends one, and the other actions end by themselves. */
  slide(row: number, column: number): void;
  rest(): void;
  moveTo(row: number, column: number): void;
  turn(): void;
  skip(): void;
  place(): void;
}

export function usePlacing(table: NmbrTable, size: Size): Placing | undefined {
  const { view, seat } = table;
  const { places, card } = view;
  const { chosen, sent, open, choose, send } = useTurn(
    table,
    [view.round],
    ([, row, column, turns]): Laid => ({ number: card ?? 0, row, column, turns }),
  );
  if (!places || card === null || seat === null || table.seats[seat]?.bot || table.outcome)
    return undefined;

  const tiles = view.boards[seat]?.tiles ?? [];
  const board = around(tiles.map(boxOf));
  const home = tiles.length
    ? beside(board, card, size)
    : { number: card, turns: 0, row: -2, column: -1 };
  const tile = chosen ?? home;
  const verdict = verdictAt(places, tile);
  const ready = verdict.fault === undefined && open;
  const ways = table.lead?.filter(([, , , turns]) => turns === tile.turns) ?? [];
  const there = ways.some(([, row, column]) => row === tile.row && column === tile.column);

  const set = (wanted: Laid): Laid => {
    const next = confined(wanted, around([board], REACH));
    if (sent || (["row", "column", "turns"] as const).every((key) => next[key] === tile[key]))
      return tile;
    choose(next);
    if (tiles.length && verdictAt(places, next).fault === undefined) cue(CLICK);
    return next;
  };
  const say = (at: Laid) =>
    announce(
      `${t("Row {row}, column {column}.", { row: at.row, column: at.column })} ${tellVerdict(verdictAt(places, at), card)}`,
    );
  return {
    tile,
    home,
    verdict: chosen || !tiles.length ? verdict : undefined,
    ready,
    sent:
      sent && verdict.fault === undefined
        ? { tile: { ...tile, level: verdict.level }, points: verdict.points }
        : undefined,
    pointed: there ? "place" : ways.length ? "skip" : table.lead?.length ? "turn" : undefined,
    slide: (row, column) => set({ ...tile, row, column }),
    rest: () => say(tile),
    moveTo: (row, column) => say(set({ ...tile, row, column })),
    turn: () => say(set(turned(tile))),
    skip: () => say(set(nextFit(places, tile))),
    place() {
      if (verdict.fault !== undefined) {
        choose(tile);
        cue(REFUSED);
        announce(verdict.fault);
      }
      if (!ready) return;
      cue(CUES.tap);
      send(["place", tile.row, tile.column, tile.turns]);
    },
  };
}

/** Below the board or to its right, whichever lets the screen show both larger. */
function beside(board: Box, number: number, { width, height }: Size): Laid {
  const [across, down] = [board.right - board.left + 2, board.bottom - board.top + 2];
  const [x, y] = middle(board).map(Math.floor) as [number, number];
  const below =
    Math.min(width / across, height / (down + 5)) >= Math.min(width / (across + 4), height / down);
  return below
    ? { number, turns: 0, row: board.bottom + 1, column: x - 1 }
    : { number, turns: 0, row: y - 2, column: board.right + 1 };
}

/** A quarter turn about its middle. Four of them bring it back to where it was. */
function turned(tile: Laid): Laid {
  const { left, top, right, bottom } = boxOf(tile);
  const shift = Math.trunc((bottom - top - (right - left)) / 2);
  return { ...tile, turns: (tile.turns + 1) % 4, row: top + shift, column: left - shift };
}

function confined(tile: Laid, limits: Box): Laid {
  const { left, top, right, bottom } = boxOf(tile);
  return {
    ...tile,
    row: Math.max(limits.top, top - Math.max(0, bottom - limits.bottom)),
    column: Math.max(limits.left, left - Math.max(0, right - limits.right)),
  };
}
