import { useLayoutEffect, useState } from "preact/hooks";
import type { Move, Place } from "../../generated/link-o";
import { CUES, cue } from "../../platform/feedback";
import { t } from "../../platform/language";
import { announce, toast } from "../../ui/toasts";
import { useHint } from "../hint";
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

/** A turn in the making: a tile and a place, or else the bag. Only `confirm` sends anything. */
export interface Turn extends Chosen {
  places: Place[];
  /** What `confirm` would send. */
  move: Move | undefined;
  fits(tile: string): boolean;
  chooseTile(tile: string): void;
  choosePlace(place: Place): void;
  chooseBag(): void;
  /** Turns the tile end for end, where it fits both ways. */
  flip: (() => void) | undefined;
  confirm(): void;
  cancel(): void;
  /** Look closely at a ring, or with none, at them all. */
  look(ring?: string): void;
}

const firstWay = ({ ways, space }: Place): Lying => [ways[0] ?? "", space];

export function useTurn(table: LinkTable): Turn {
  const { view, moves } = table;
  const [chosen, choose] = useState<Chosen>({});
  const { trying } = chosen;
  useLayoutEffect(
    () => choose({}),
    [table.seat, view.turn, view.round, view.board.length, view.bag],
  );
  useHint(table, ([kind, way = "", space = 0]) => {
    const fitting = view.playable.find(({ places }) =>
      places.some(({ ways }) => ways.includes(way)),
    );
    choose(kind === "lay" ? { tile: fitting?.tile, trying: [way, space] } : { bag: true });
  });
  const placesFor = (tile?: string) =>
    (moves.length && view.playable.find((playable) => playable.tile === tile)?.places) || [];
  const places = placesFor(chosen.tile);
  const move = moves.find((move) =>
    move[0] === "lay" ? move[1] === trying?.[0] && move[2] === trying[1] : chosen.bag,
  );
  const place = places.find(({ space }) => space === trying?.[1]);
  const otherWay = place?.ways.find((way) => way !== trying?.[0]);
  return {
    ...chosen,
    places,
    move,
    fits: (tile) => placesFor(tile).length > 0,
    chooseTile(tile) {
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
    choosePlace(next) {
      cue(CUES.tap);
      if (next !== place) choose({ ...chosen, trying: firstWay(next) });
    },
    chooseBag() {
      cue(CUES.tap);
      choose({ bag: true });
    },
    flip:
      place && otherWay
        ? () => {
            cue(CUES.tap);
            announce(wayName(otherWay));
            choose({ ...chosen, trying: [otherWay, place.space] });
          }
        : undefined,
    confirm: () => void (move && table.move(move)),
    cancel: () => choose({}),
    look: (ring) => choose(ring ? { ring } : {}),
  };
}
