import type { Move } from "../../generated/link-o";
import { t } from "../../platform/language";
import { IconButton } from "../../ui/Icon";
import { turnOf, who } from "../../ui/words";
import type { LinkTable } from "./table";
import type { Turn } from "./useTurn";
import { tellLast } from "./words";

/** The last move and what to do now, or else the button that makes the chosen move. */
export function Prompt({ table, turn }: { table: LinkTable; turn: Turn }) {
  if (!turn.move)
    return (
      <div class="link-caption">
        <p>{tellLast(table)}</p>
        <b>{prompt(table, turn)}</b>
      </div>
    );
  return (
    <div class="link-actions">
      <IconButton icon="close" label={t("Cancel")} onClick={turn.cancel} />
      <button
        type="button"
        class="button primary link-confirm"
        disabled={!table.live}
        onClick={turn.confirm}
        // The focus comes here by itself, perhaps under a key that is still held.
        onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
      >
        {deed(turn.move)}
      </button>
      {turn.flip && (
        <button type="button" class="button link-flip" onClick={turn.flip}>
          {t("Turn", {}, "Rotate the tile")}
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

function prompt(table: LinkTable, { tile }: Turn): string {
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
