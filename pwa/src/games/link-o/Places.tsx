import { FACTS } from "../../generated/link-o";
import { t } from "../../platform/language";
import { centreOf, middleOf, placed } from "./geometry";
import { around, Rings } from "./Rings";
import { Laid } from "./Tile";
import { type Lying, ringOf } from "./table";
import type { Turn } from "./useTurn";
import { placeName, wayName } from "./words";

/** The chosen tile on every space that takes it, already turned to fit. */
export function Places({ turn, board }: { turn: Turn; board: Lying[] }) {
  const { tile = "", asking } = turn;
  const ring = ringOf(tile);
  return (
    <>
      {turn.places.map((place) => {
        const lying: Lying = [place.ways[0] ?? tile, place.space];
        const other = asking && asking.space !== place.space;
        return (
          <button
            key={place.space}
            type="button"
            class={`link-spot place ${other ? "other" : ""} ${asking ? "" : "link-next"}`}
            style={placed(middleOf(lying))}
            onClick={() => turn.choosePlace(place)}
          >
            <svg viewBox={around(lying, 50)} aria-hidden="true">
              <Laid lying={lying} />
            </svg>
            <span class="unseen">{placeName(ring, place)}</span>
            {place.closes.length > 0 && (
              <b aria-hidden="true">+{place.closes.length * FACTS.ring_points}</b>
            )}
          </button>
        );
      })}
      {asking && (
        <fieldset
          class="link-ways"
          style={placed(centreOf(ring))}
          aria-label={t("Which way round?")}
        >
          {asking.ways.map((way) => (
            <button
              key={way}
              type="button"
              class="link-next"
              aria-label={wayName(way)}
              onClick={() => turn.lay(way, asking.space)}
            >
              <Rings
                board={[...board, [way, asking.space]]}
                part={around([way, asking.space], 64)}
              />
            </button>
          ))}
        </fieldset>
      )}
    </>
  );
}
