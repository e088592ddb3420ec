import type { Option } from "../../generated/tower";
import { CUES, cue } from "../../platform/feedback";
import { announce, toast } from "../../ui/toasts";
import { sameMove, useTurn } from "../turn";
import { type Stand, sameStand, struck, type TowerTable } from "./table";
import { aboutCard, whyNotClimber } from "./why";

/** Any more than this at once are a tangle, so the player names a climber first. */
const MOST_OFFERED = 6;

interface Chosen {
  /** The card's place in the hand. */
  index: number;
  /** The climber that the player has singled out. */
  named?: Stand | undefined;
  /** The move to show alone: under the pointer or the keyboard, or tapped once. */
  eyed?: Option | undefined;
  hinted?: Option | undefined;
}

export type Choice = ReturnType<typeof useChoice>;

/** A turn in the making: a card, then perhaps a climber, then a move. */
export function useChoice(table: TowerTable) {
  const { view, lead } = table;
  const offered = table.moves.length ? view.options : [];
  const optionFor = (move: unknown) => offered.find((option) => sameMove(option.move, move));
  const turn = useTurn(table, [view.turn, view.hand.join()], (move): Chosen => {
    const hinted = optionFor(move);
    return { index: view.hand.indexOf(hinted?.card ?? ""), hinted };
  });
  const { index = -1, named, hinted } = turn.chosen ?? {};
  const card = turn.sent ? undefined : view.hand[index];
  const all = offered.filter((option) => option.card === card);
  /** The climbers that can use the card. */
  const able = all
    .flatMap(({ moved }) => moved.slice(0, 1))
    .filter((one, index, ways) => ways.findIndex((other) => sameStand(one, other)) === index);
  const narrowed = all.filter(({ move, moved }) =>
    hinted ? sameMove(hinted.move, move) : !named || sameStand(named, moved[0]),
  );
  /** None while a climber has to be named. */
  const options = !named && able.length > 1 && narrowed.length > MOST_OFFERED ? [] : narrowed;
  const eyed = options.find(({ move }) => sameMove(move, turn.chosen?.eyed?.move));
  const previews = eyed ? [eyed] : options;

  // The finger leads to a lesson's move. In a game it leads to one that the choice so far allows.
  const led = offered.filter(({ move }) => lead?.some((one) => sameMove(one, move)) ?? true);
  const aim = [previews, all, offered].flatMap(
    (some) => led.findLast((one) => some.includes(one)) ?? [],
  )[0];
  const shown = aim && previews.includes(aim) && (named || previews.length === 1);

  const play = ({ move }: Option) => turn.send(move);
  const eye = (option: Option | undefined) =>
    option !== eyed && turn.choose(turn.chosen && { ...turn.chosen, eyed: option });
  const name = (stand: Stand | undefined) => {
    cue(CUES.tap);
    turn.choose({ index, named: stand });
  };
  return {
    ...{ index, card, named, able, options, eyed, previews, play, eye, name },
    sent: optionFor(turn.sent),
    /** What the finger is on: a card's place in the hand, or else a climber or a move. */
    pointedCard: aim && aim.card !== card && !turn.sent ? view.hand.lastIndexOf(aim.card) : -1,
    pointed: shown ? aim : able.find((one) => aim?.card === card && sameStand(one, aim?.moved[0])),
    chooseCard(place: number) {
      cue(CUES.tap);
      if (place !== index) announce(aboutCard(table, view.hand[place] ?? ""));
      turn.choose(place === index ? undefined : { index: place });
    },
    tapClimber(stand: Stand) {
      const blow = [...previews, ...options].find((option) => struck(option, stand));
      const blows = previews.filter(({ moved, knocked }) => moved[1] || knocked[0]);
      const mover = able.some((one) => sameStand(one, stand));
      if (blow && (named || !mover))
        return blows.length === 1 && blows[0] === blow ? play(blow) : eye(blow);
      if (mover) name(stand);
      else if (!turn.sent) toast(whyNotClimber(table, stand, card));
    },
  };
}
