import { useLayoutEffect, useState } from "preact/hooks";
import type { Option } from "../../generated/tower";
import { CUES, cue } from "../../platform/feedback";
import { announce } from "../../ui/toasts";
import { useHint } from "../hint";
import { type Stand, sameStand, type TowerTable } from "./table";
import { aboutCard } from "./why";

/** Any more than this at once are a tangle, so the player names a climber first. */
const MOST_OFFERED = 6;

/** A turn in the making: a card, then perhaps a climber, then a move. */
export interface Choice {
  /** The chosen card's place in the hand. */
  index: number | undefined;
  card: string | undefined;
  /** The climbers that can use the card. */
  able: Stand[];
  /** The moves to choose between. None while a climber has to be named. */
  options: Option[];
  /** The climber that the player has singled out. */
  named: Stand | undefined;
  chooseCard(index: number): void;
  name(stand: Stand | undefined): void;
  play(option: Option): void;
}

export function useChoice(table: TowerTable): Choice {
  const { view } = table;
  const [chosen, choose] = useState<{ index: number; stand?: Stand | undefined; only?: string }>();
  useLayoutEffect(() => choose(undefined), [table.seat, view.turn, view.hand.join()]);
  useHint(table, (move) => {
    const { card = "" } = view.options.find((option) => `${option.move}` === `${move}`) ?? {};
    choose({ index: view.hand.indexOf(card), only: `${move}` });
  });
  const card = chosen && view.hand[chosen.index];
  const stand = chosen?.stand;
  const all = (table.moves.length ? view.options : []).filter((option) => option.card === card);
  const options = all.filter(({ move, moved }) =>
    chosen?.only ? chosen.only === `${move}` : !stand || sameStand(stand, moved[0]),
  );
  const able = all
    .flatMap(({ moved }) => moved.slice(0, 1))
    .filter((one, index, ways) => ways.findIndex((other) => sameStand(one, other)) === index);
  return {
    index: chosen?.index,
    card,
    able,
    options: !stand && able.length > 1 && options.length > MOST_OFFERED ? [] : options,
    named: stand,
    chooseCard(index) {
      const again = index === chosen?.index;
      cue(CUES.tap);
      if (!again) announce(aboutCard(table, view.hand[index] ?? ""));
      choose(again ? undefined : { index });
    },
    name(stand) {
      cue(CUES.tap);
      choose(chosen && { index: chosen.index, stand });
    },
    play: ({ move }) => void table.move(move),
  };
}
