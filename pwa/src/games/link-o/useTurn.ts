import { useLayoutEffect, useState } from "preact/hooks";
import type { Place } from "../../generated/link-o";
import { CUES, cue } from "../../platform/feedback";
import { t } from "../../platform/language";
import { announce } from "../../ui/notices";
import { type LinkTable, ringOf } from "./table";

interface Chosen {
  tile?: string;
  /** The ring that is looked at closely. */
  ring?: string;
  /** A place where both ways round fit, while the player decides. */
  asking?: Place;
}

/** A turn in the making: a tile, then a place, then perhaps which way round. */
export interface Turn extends Chosen {
  places: Place[];
  chooseTile(tile: string): void;
  choosePlace(place: Place): void;
  lay(way: string, space: number): void;
  /** Look closely at a ring, or with none, put the tile back and see them all. */
  look(ring?: string): void;
}

export function useTurn(table: LinkTable): Turn {
  const { view } = table;
  const [chosen, choose] = useState<Chosen>({});
  useLayoutEffect(() => choose({}), [table.seat, view.turn, view.round, view.board.length]);
  const placesFor = (tile?: string) =>
    view.playable.find((playable) => playable.tile === tile)?.places ?? [];
  const lay = (way: string, space: number) => void table.move(["lay", way, space]);
  return {
    ...chosen,
    places: placesFor(chosen.tile),
    lay,
    chooseTile(tile) {
      cue(CUES.tap);
      if (tile === chosen.tile) return choose({});
      announce(
        t("It fits in {count, plural, one {# place} other {# places}}.", {
          count: placesFor(tile).length,
        }),
      );
      choose({ tile, ring: ringOf(tile) });
    },
    choosePlace(place) {
      const [way, otherWay] = place.ways;
      if (way && !otherWay) return lay(way, place.space);
      cue(CUES.ask);
      choose({ ...chosen, asking: place });
    },
    look: (ring) => choose(ring ? { ring } : {}),
  };
}
