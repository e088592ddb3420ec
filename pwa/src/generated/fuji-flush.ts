// Written by `make generate` from the Python core. Do not edit.

export type Root = View | Move | Event;
/**
 * @minItems 2
 * @maxItems 2
 */
export type Move = ["play", number];
export type Event = Played | Flushed | Reshuffled | Drew | PushedThrough | Ended;

export interface View {
  seat: number | null;
  /**
   * Null once the game is over.
   */
  turn: number | null;
  /**
   * Ascending.
   */
  hand: number[];
  /**
   * How many each seat holds.
   */
  cards: number[];
  /**
   * The card in front of each seat.
   */
  table: (number | null)[];
  /**
   * Strongest first.
   */
  groups: Group[];
  deck: number;
  discards: number;
  /**
   * On this seat's turn, what each distinct card in its hand would do. Otherwise empty.
   */
  plays: Play[];
}
/**
 * All the cards of one number on the table. A lone card is a group too.
 */
export interface Group {
  card: number;
  seats: number[];
  strength: number;
}
/**
 * What playing a card does.
 */
export interface Play {
  card: number;
  strength: number;
  /**
   * The other seats with this number in front of them.
   */
  joined: number[];
  /**
   * The seats whose cards are weaker, in turn order after the player.
   */
  flushed: number[];
}
export interface Played {
  type: "played";
  seat: number;
  card: number;
  strength: number;
  /**
   * The other seats with this number in front of them.
   */
  joined: number[];
}
export interface Flushed {
  type: "flushed";
  by: number;
  /**
   * Each seat and the card it lost, in the order that they draw.
   */
  cards: [number, number][];
}
export interface Reshuffled {
  type: "reshuffled";
  /**
   * The size of the new deck.
   */
  cards: number;
}
export interface Drew {
  type: "drew";
  seat: number;
}
export interface PushedThrough {
  type: "pushed_through";
  card: number;
  /**
   * Everyone who is rid of this number, starting with the seat whose turn it is.
   */
  seats: number[];
}
export interface Ended {
  type: "ended";
  winners: number[];
}
export const FACTS = {
  "copies": {
    "2": 16,
    "3": 12,
    "4": 9,
    "5": 8,
    "6": 6,
    "7": 6,
    "8": 5,
    "9": 4,
    "10": 4,
    "11": 4,
    "12": 3,
    "13": 3,
    "14": 3,
    "15": 2,
    "16": 1,
    "17": 1,
    "18": 1,
    "19": 1,
    "20": 1
  },
  "hand_sizes": {
    "3": 6,
    "4": 6,
    "5": 6,
    "6": 6,
    "7": 5,
    "8": 5
  }
};
