// Written by `make generate` from the Python core. Do not edit.

export type Root = View | Move | Event;
export type Move =
  | ["climb", number, number]
  | ["rampage", number]
  | ["grapple", number, number]
  | ["swap", number, number, number]
  | ["lift", number, number, number]
  | ["discard", string];
export type Event = Played | Reshuffled | Ended;

export interface View {
  seat: number | null;
  /**
   * Null once the game is over.
   */
  turn: number | null;
  /**
   * Keys of `facts.copies`.
   */
  hand: string[];
  /**
   * Per seat, the stories that its climbers stand on, ascending. 0 is the ground.
   */
  climbers: number[][];
  /**
   * Per seat, the stories between the ground and the top where it has two climbers or more.
   */
  safe: number[][];
  deck: number;
  /**
   * The last card played or discarded, by whom, and what it did.
   */
  last: Played | null;
  /**
   * Empty unless it is this seat's turn. If no card can be played, these are its discards.
   */
  options: Option[];
  /**
   * Everyone's, if they are played open.
   */
  hands?: string[][];
  /**
   * The deck has only number cards.
   */
  short?: boolean;
}
export interface Played {
  type: "played";
  seat: number;
  card: string;
  /**
   * One climber; in a swap, the player's and then the opponent's; in a discard, none.
   */
  moved: Shift[];
  /**
   * The climbers that then fall to the ground, lowest first.
   */
  knocked: Shift[];
}
/**
 * One climber's way from one story to another.
 */
export interface Shift {
  seat: number;
  start: number;
  end: number;
}
/**
 * A legal move, and what it does.
 */
export interface Option {
  move:
    | ["climb", number, number]
    | ["rampage", number]
    | ["grapple", number, number]
    | ["swap", number, number, number]
    | ["lift", number, number, number]
    | ["discard", string];
  card: string;
  /**
   * One climber; in a swap, yours and then the opponent's; in a discard, none.
   */
  moved: Shift[];
  /**
   * The climbers that would fall to the ground. With a lift, they can be your own.
   */
  knocked: Shift[];
}
export interface Reshuffled {
  type: "reshuffled";
  /**
   * The size of the new deck.
   */
  cards: number;
}
export interface Ended {
  type: "ended";
  winner: number;
}
export const FACTS = {
  "top": 16,
  "climbers": 4,
  "short_climbers": 2,
  "hand_size": 3,
  "copies": {
    "1": 6,
    "2": 6,
    "3": 6,
    "4": 6,
    "5": 6,
    "6": 6,
    "7": 6,
    "8": 6,
    "rampage": 3,
    "grapple": 3,
    "swap": 3,
    "lift": 3
  },
  "rampage": 5,
  "grapple": 8,
  "lift": 4
};
