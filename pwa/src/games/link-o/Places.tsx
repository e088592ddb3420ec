import { useContext } from "preact/hooks";
import { FACTS } from "../../generated/link-o";
import { Finger, Piece } from "../../ui/board";
import { BoardGeometry } from "./geometry";
import { Spot } from "./Tile";
import { type Lying, ringOf } from "./table";
import type { Choice } from "./useChoice";
import { placeName } from "./words";

/** The chosen tile on every space that takes it, already turned to fit. */
export function Places({ turn }: { turn: Choice }) {
  const geometry = useContext(BoardGeometry);
  const { tile = "", trying } = turn;
  return turn.places.map((place) => {
    const tried = trying?.[1] === place.space;
    const lying: Lying = tried ? trying : [place.ways[0] ?? tile, place.space];
    return (
      <Piece key={place.space} at={geometry.middleOf(lying)}>
        <button
          type="button"
          class={`link-spot place ${trying ? "" : "link-next"}`}
          data-space={place.space}
          aria-pressed={tried}
          onClick={() => turn.choosePlace(place)}
        >
          <Spot lying={lying} />
          <span class="unseen">{placeName(ringOf(tile), place)}</span>
          {place.closes.length > 0 && (
            <b aria-hidden="true">+{place.closes.length * FACTS.ring_points}</b>
          )}
          {turn.pointed === place.space && <Finger />}
        </button>
      </Piece>
    );
  });
}
