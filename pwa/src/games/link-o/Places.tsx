import { useContext } from "preact/hooks";
import { FACTS } from "../../generated/link-o";
import { BoardGeometry } from "./geometry";
import { Laid } from "./Tile";
import { type Lying, ringOf } from "./table";
import type { Turn } from "./useTurn";
import { placeName } from "./words";

/** The chosen tile on every space that takes it, already turned to fit. */
export function Places({ turn }: { turn: Turn }) {
  const geometry = useContext(BoardGeometry);
  const { tile = "", trying } = turn;
  return (
    <>
      {turn.places.map((place) => {
        const tried = trying?.[1] === place.space;
        const lying: Lying = tried ? trying : [place.ways[0] ?? tile, place.space];
        return (
          <button
            key={place.space}
            type="button"
            class={`link-spot place ${trying ? "" : "link-next"}`}
            style={geometry.placed(geometry.middleOf(lying))}
            data-space={place.space}
            aria-pressed={tried}
            onClick={() => turn.choosePlace(place)}
          >
            <svg key={`${lying} ${tried}`} viewBox={geometry.around(lying, 50)} aria-hidden="true">
              <Laid lying={lying} />
            </svg>
            <span class="unseen">{placeName(ringOf(tile), place)}</span>
            {place.closes.length > 0 && (
              <b aria-hidden="true">+{place.closes.length * FACTS.ring_points}</b>
            )}
          </button>
        );
      })}
    </>
  );
}
