// Written by `make generate` from the Python core. Do not edit.

export type Root = View | Move | Event;
export type Move = ["lay", string, number] | ["draw"] | ["pass"];
export type Event = Laid | Closed | Drew | Passed | Scored | Dealt | Ended;

export interface View {
  seat: number | null;
  /**
   * Null once the game is over.
   */
  turn: number | null;
  round: number;
  scores: number[];
  /**
   * Each tile is its colour, low end and high end: "R03". A wild is "R**".
   */
  hand: string[];
  /**
   * How many each seat holds.
   */
  tiles: number[];
  bag: number;
  /**
   * In the order laid: the tile as colour, back end and front end, and its space on its colour's ring. The back end is toward the next lower space. A junction's tile is listed once; seen along the junction's other ring, its back and front change places.
   */
  board: [string, number][];
  /**
   * The rings closed in this round.
   */
  closed: Closed[];
  /**
   * On this seat's turn, the tiles that fit. If none does, its move is to draw or to pass.
   */
  playable: Playable[];
  /**
   * Kept through the next round, and after the game.
   */
  last_round: Scoring | null;
}
export interface Closed {
  type: "closed";
  seat: number;
  ring: string;
  points: number;
}
export interface Playable {
  /**
   * As it is named in the hand.
   */
  tile: string;
  places: Place[];
}
/**
 * A space where a tile fits. Send `["lay", way, space]`.
 */
export interface Place {
  /**
   * On the ring of the tile's colour.
   */
  space: number;
  /**
   * The tile as it would lie: colour, back end, front end. Two if both ways round fit.
   */
  ways: string[];
  /**
   * The rings that it would close.
   */
  closes: string[];
}
/**
 * A finished round, tile by tile.
 */
export interface Scoring {
  round: number;
  /**
   * Everyone passed, and the least value won. Otherwise the winner laid their last tile.
   */
  blocked: boolean;
  winners: number[];
  /**
   * For each winner: the value of the hands of all who did not win.
   */
  points: number;
  hands: ShownHand[];
  /**
   * The rings closed in that round, which scored at the time.
   */
  closed: Closed[];
  /**
   * The totals after that round.
   */
  scores: number[];
  board: [string, number][];
}
export interface ShownHand {
  /**
   * Each tile with its value.
   */
  tiles: [string, number][];
  value: number;
}
export interface Laid {
  type: "laid";
  seat: number;
  /**
   * Its colour, back end and front end.
   */
  tile: string;
  /**
   * On the ring of the tile's colour.
   */
  space: number;
}
export interface Drew {
  type: "drew";
  seat: number;
  /**
   * How many.
   */
  tiles: number;
}
export interface Passed {
  type: "passed";
  seat: number;
}
/**
 * A round is over. `View.last_round` has it tile by tile.
 */
export interface Scored {
  type: "scored";
  round: number;
  /**
   * Everyone passed. Otherwise the winner laid their last tile.
   */
  blocked: boolean;
  winners: number[];
  /**
   * For each winner.
   */
  points: number;
}
export interface Dealt {
  type: "dealt";
  round: number;
  starter: number;
}
export interface Ended {
  type: "ended";
  winners: number[];
  /**
   * The winners' total.
   */
  score: number;
}
export const FACTS = {
  "rings": [
    "R",
    "Y",
    "G",
    "B"
  ],
  "spaces": 12,
  "junctions": [
    [
      [
        "R",
        3
      ],
      [
        "Y",
        0
      ]
    ],
    [
      [
        "Y",
        3
      ],
      [
        "G",
        0
      ]
    ],
    [
      [
        "G",
        3
      ],
      [
        "B",
        0
      ]
    ],
    [
      [
        "B",
        3
      ],
      [
        "R",
        0
      ]
    ]
  ],
  "tiles": [
    "R00",
    "R01",
    "R02",
    "R03",
    "R04",
    "R11",
    "R12",
    "R13",
    "R14",
    "R22",
    "R23",
    "R24",
    "R33",
    "R34",
    "R44",
    "R**",
    "Y00",
    "Y01",
    "Y02",
    "Y03",
    "Y04",
    "Y11",
    "Y12",
    "Y13",
    "Y14",
    "Y22",
    "Y23",
    "Y24",
    "Y33",
    "Y34",
    "Y44",
    "Y**",
    "G00",
    "G01",
    "G02",
    "G03",
    "G04",
    "G11",
    "G12",
    "G13",
    "G14",
    "G22",
    "G23",
    "G24",
    "G33",
    "G34",
    "G44",
    "G**",
    "B00",
    "B01",
    "B02",
    "B03",
    "B04",
    "B11",
    "B12",
    "B13",
    "B14",
    "B22",
    "B23",
    "B24",
    "B33",
    "B34",
    "B44",
    "B**"
  ],
  "wild_value": 16,
  "hand_size": 8,
  "ring_points": 16,
  "target": 100
};
