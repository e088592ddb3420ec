import { t } from "../../platform/language";
import { classes, Finger, PassOn } from "../../ui/board";
import { Tile } from "./Tile";
import type { LinkTable } from "./table";
import type { Choice } from "./useChoice";

/** More tiles than this are drawn smaller, with those that fit in front. */
const ROOMY = 8;

export function Hand({ table, turn }: { table: LinkTable; turn: Choice }) {
  const { view, seat } = table;
  const crowded = view.hand.length > ROOMY;
  const tiles = crowded
    ? view.hand.toSorted((a, b) => Number(turn.fits(b)) - Number(turn.fits(a)))
    : view.hand;
  if (table.passOn)
    return (
      <div class="link-hand">
        <PassOn table={table} />
      </div>
    );
  if (seat === null) return null;
  return (
    <ul
      class={`link-hand ${crowded ? "crowded" : ""}`}
      aria-label={t("Your tiles")}
      tabIndex={crowded ? 0 : undefined}
    >
      {tiles.map((tile) => (
        <li key={tile}>
          <button
            type="button"
            class={classes({
              "link-next": turn.fits(tile) && !turn.tile,
              sent: tile === turn.sent?.tile,
            })}
            aria-disabled={!turn.fits(tile)}
            aria-pressed={tile === turn.tile}
            onClick={() => turn.chooseTile(tile)}
          >
            <Tile tile={tile} />
            {turn.pointed === tile && <Finger />}
          </button>
        </li>
      ))}
    </ul>
  );
}
