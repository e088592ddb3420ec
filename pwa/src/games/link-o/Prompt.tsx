import type { Move } from "../../generated/link-o";
import { t } from "../../platform/language";
import { Caption, Commit, Finger } from "../../ui/board";
import { IconButton } from "../../ui/Icon";
import { turnOf, who } from "../../ui/words";
import type { LinkTable } from "./table";
import type { Choice } from "./useChoice";
import { tellLast } from "./words";

/** The last move and what to do now, or else the button that makes the chosen move. */
export function Prompt({ table, turn }: { table: LinkTable; turn: Choice }) {
  return (
    <Caption told={!turn.move && tellLast(table)}>
      {turn.move ? (
        <Actions move={turn.move} live={table.live} turn={turn} />
      ) : (
        <b class={turn.sent && "sent"}>{prompt(table, turn)}</b>
      )}
    </Caption>
  );
}

function Actions({ move, live, turn }: { move: Move; live: boolean; turn: Choice }) {
  return (
    <div class="link-actions">
      <IconButton icon="close" label={t("Cancel")} onClick={turn.cancel} />
      <Commit class="button primary link-confirm" disabled={!live} onClick={turn.confirm}>
        {deed(move)}
        {turn.pointed === "confirm" && <Finger />}
      </Commit>
      {turn.flip && (
        <button type="button" class="button link-flip" onClick={turn.flip}>
          {t("Turn", {}, "Rotate the tile")}
          {turn.pointed === "flip" && <Finger />}
        </button>
      )}
    </div>
  );
}

const deed = ([name]: Move): string =>
  name === "lay"
    ? t("Lay it here")
    : name === "draw"
      ? t("Draw until one fits")
      : t("Pass this turn");

function prompt(table: LinkTable, { tile }: Choice): string {
  const { view, moves, outcome } = table;
  if (outcome) return t("The game is over");
  if (view.turn === null) return t("The round is over");
  const move = moves[0]?.[0];
  if (!move) return turnOf(table, view.turn);
  if (move === "draw") return t("Nothing fits. Tap Draw");
  if (move === "pass") return t("Nothing fits or is left to draw. Pass");
  if (tile) return t("Tap where it goes");
  return view.board.length
    ? t("{who, select, you {Your turn: choose a tile} other {{who}’s turn: choose a tile}}", {
        who: who(table, view.turn),
      })
    : t("Start with a double or a wild");
}
