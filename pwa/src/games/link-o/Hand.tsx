import { t } from "../../platform/language";
import { Tile } from "./Tile";
import type { LinkTable } from "./table";
import type { Turn } from "./useTurn";

/** More tiles than this are drawn smaller, with those that fit in front. */
const ROOMY = 8;

export function Hand({ table: { view, seat }, turn }: { table: LinkTable; turn: Turn }) {
  const crowded = view.hand.length > ROOMY;
  const tiles = crowded
    ? view.hand.toSorted((a, b) => Number(turn.fits(b)) - Number(turn.fits(a)))
    : view.hand;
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
            class={turn.fits(tile) && !turn.tile ? "link-next" : ""}
            aria-disabled={!turn.fits(tile)}
            aria-pressed={tile === turn.tile}
            onClick={() => turn.chooseTile(tile)}
          >
            <Tile tile={tile} />
          </button>
        </li>
      ))}
    </ul>
  );
}
