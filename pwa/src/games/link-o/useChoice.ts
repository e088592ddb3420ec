import type { Move, Place } from "../../generated/link-o";
import { CUES, cue } from "../../platform/feedback";
import { t } from "../../platform/language";
import { announce, toast } from "../../ui/toasts";
import { sameMove, useTurn } from "../turn";
import { type LinkTable, type Lying, ringOf } from "./table";
import { placeName, wayName, whyNot } from "./words";

interface Chosen {
  tile?: string;
  /** The chosen tile as it would lie. */
  trying?: Lying | undefined;
  bag?: boolean;
  /** The ring that is looked at closely. */
  ring?: string | undefined;
}

export type Choice = ReturnType<typeof useChoice>;

const firstWay = ({ ways, space }: Place): Lying => [ways[0] ?? "", space];

/** A turn in the making: a tile and a place, or else the bag. Only `confirm` sends anything. */
export function useChoice(table: LinkTable) {
  const { view, moves } = table;
  const leadingTo = ([kind, way = "", space = 0]: Move): Chosen => {
    const fitting = view.playable.find(({ places }) =>
      places.some(({ ways }) => ways.includes(way)),
    );
    return kind === "lay" ? { tile: fitting?.tile, trying: [way, space] } : { bag: true };
  };
  const turn = useTurn(table, [view.turn, view.round, view.board.length, view.bag], leadingTo);
  const { sent, choose } = turn;
  const chosen = (!sent && turn.chosen) || {};
  const { trying } = chosen;
  const placesFor = (tile?: string) =>
    (moves.length && view.playable.find((playable) => playable.tile === tile)?.places) || [];
  const places = placesFor(chosen.tile);
  const move = moves.find((move) =>
    move[0] === "lay" ? move[1] === trying?.[0] && move[2] === trying[1] : chosen.bag,
  );
  const place = places.find(({ space }) => space === trying?.[1]);
  const otherWay = place?.ways.find((way) => way !== trying?.[0]);
  const lead = table.lead?.find((one) => sameMove(one, move)) ?? table.lead?.[0];
  return {
    ...chosen,
    places,
    /** What `confirm` would send. */
    move,
    sent: sent && leadingTo(sent),
    pointed: lead && nextStep(chosen, leadingTo(lead)),
    fits: (tile: string) => placesFor(tile).length > 0,
    chooseTile(tile: string) {
      const [first, ...others] = placesFor(tile);
      if (!first) return toast(whyNot(table, tile));
      cue(CUES.tap);
      if (tile === chosen.tile) return choose({});
      announce(
        t("It fits in {count, plural, one {# place} other {# places}}.", {
          count: others.length + 1,
        }),
      );
      if (!others.length) announce(placeName(ringOf(tile), first));
      choose({ tile, trying: others.length ? undefined : firstWay(first) });
    },
    choosePlace(next: Place) {
      cue(CUES.tap);
      if (next !== place) choose({ ...chosen, trying: firstWay(next) });
    },
    chooseBag() {
      cue(CUES.tap);
      choose({ bag: true });
    },
    /** Turns the tile end for end, where it fits both ways. */
    flip:
      place && otherWay
        ? () => {
            cue(CUES.tap);
            announce(wayName(otherWay));
            choose({ ...chosen, trying: [otherWay, place.space] });
          }
        : undefined,
    confirm: () => void (move && turn.send(move)),
    cancel: () => choose({}),
    /** Look closely at a ring, or with none, at them all. */
    look: (ring?: string) => choose(ring ? { ring } : {}),
  };
}

/** What to tap next on the way to `goal`: a tile, a space, or a button. */
function nextStep(chosen: Chosen, { tile, trying = ["", 0], bag }: Chosen): string | number {
  if (bag) return chosen.bag ? "confirm" : "bag";
  if (chosen.tile !== tile) return tile ?? "";
  if (chosen.trying?.[1] !== trying[1]) return trying[1];
  return chosen.trying[0] === trying[0] ? "confirm" : "flip";
}
