// Written by `make generate` from the Python core. Do not edit.

export type Root = View | Move | Event;
/**
 * @minItems 4
 * @maxItems 4
 */
export type Move = ["place", number, number, number];
export type Event = Placed | Turned | Ended;

export interface View {
  seat: number | null;
  /**
   * From 1 to `facts.rounds`.
   */
  round: number;
  /**
   * The number to place. Null once the game is over.
   */
  card: number | null;
  /**
   * The cards not yet turned up, ascending.
   */
  to_come: number[];
  boards: Board[];
  /**
   * Per seat, whether it has placed this round's tile.
   */
  placed: boolean[];
  /**
   * Null unless this seat has a tile to place.
   */
  places: Places | null;
  /**
   * At one's own pace, how many tiles each seat has placed. All else stops at this seat's.
   */
  progress?: number[];
}
export interface Board {
  /**
   * In the order placed, so each comes after those it rests on. `facts.shapes[number][turns]` draws one: rows from the top, with `#` for a square.
   */
  tiles: Tile[];
  score: number;
  /**
   * The points of each level that has a tile, from level 0.
   */
  by_level: number[];
}
/**
 * A tile on a board. Row and column are the top left corner of its turned shape's box.
 */
export interface Tile {
  number: number;
  row: number;
  column: number;
  /**
   * Clockwise quarter turns.
   */
  turns: number;
  level: number;
}
/**
 * What placing the tile would do, at every position: send `["place", row, column, turns]`.
 *
 * The mark for a position is `marks[turns][row - top][column - left]`, or `elsewhere` if that is
 * off the grid. A digit is a legal place: it is the level, and scores `points[level]`. Any other
 * mark is a key of `facts.faults`, which gives the key of the refusal that it would meet.
 */
export interface Places {
  top: number;
  left: number;
  marks: string[][];
  /**
   * For the first tile this is "0" and the grids are empty: it can go anywhere within `facts.first_tile_reach` of row 0 and column 0.
   */
  elsewhere: string;
  points: number[];
}
export interface Placed {
  type: "placed";
  seat: number;
  tile: Tile;
  points: number;
  /**
   * Given at one's own pace, where only those who have placed as many tiles are told.
   */
  round?: number;
}
/**
 * The next card is turned up: everyone has placed, or at one's own pace someone has.
 */
export interface Turned {
  type: "turned";
  round: number;
  card: number;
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
  "cards": [
    0,
    0,
    1,
    1,
    2,
    2,
    3,
    3,
    4,
    4,
    5,
    5,
    6,
    6,
    7,
    7,
    8,
    8,
    9,
    9
  ],
  "rounds": 20,
  "shapes": [
    [
      [
        "###",
        "#.#",
        "#.#",
        "###"
      ],
      [
        "####",
        "#..#",
        "####"
      ],
      [
        "###",
        "#.#",
        "#.#",
        "###"
      ],
      [
        "####",
        "#..#",
        "####"
      ]
    ],
    [
      [
        "##",
        ".#",
        ".#",
        ".#"
      ],
      [
        "...#",
        "####"
      ],
      [
        "#.",
        "#.",
        "#.",
        "##"
      ],
      [
        "####",
        "#..."
      ]
    ],
    [
      [
        ".##",
        ".##",
        "##.",
        "###"
      ],
      [
        "##..",
        "####",
        "#.##"
      ],
      [
        "###",
        ".##",
        "##.",
        "##."
      ],
      [
        "##.#",
        "####",
        "..##"
      ]
    ],
    [
      [
        "###",
        "..#",
        ".##",
        "###"
      ],
      [
        "#..#",
        "##.#",
        "####"
      ],
      [
        "###",
        "##.",
        "#..",
        "###"
      ],
      [
        "####",
        "#.##",
        "#..#"
      ]
    ],
    [
      [
        ".##",
        ".#.",
        "###",
        ".##"
      ],
      [
        ".#..",
        "####",
        "##.#"
      ],
      [
        "##.",
        "###",
        ".#.",
        "##."
      ],
      [
        "#.##",
        "####",
        "..#."
      ]
    ],
    [
      [
        "###",
        "###",
        "..#",
        "###"
      ],
      [
        "#.##",
        "#.##",
        "####"
      ],
      [
        "###",
        "#..",
        "###",
        "###"
      ],
      [
        "####",
        "##.#",
        "##.#"
      ]
    ],
    [
      [
        "##.",
        "#..",
        "###",
        "###"
      ],
      [
        "####",
        "##.#",
        "##.."
      ],
      [
        "###",
        "###",
        "..#",
        ".##"
      ],
      [
        "..##",
        "#.##",
        "####"
      ]
    ],
    [
      [
        "###",
        ".#.",
        "##.",
        "#.."
      ],
      [
        "##.#",
        ".###",
        "...#"
      ],
      [
        "..#",
        ".##",
        ".#.",
        "###"
      ],
      [
        "#...",
        "###.",
        "#.##"
      ]
    ],
    [
      [
        ".##",
        ".##",
        "##.",
        "##."
      ],
      [
        "##..",
        "####",
        "..##"
      ],
      [
        ".##",
        ".##",
        "##.",
        "##."
      ],
      [
        "##..",
        "####",
        "..##"
      ]
    ],
    [
      [
        "###",
        "###",
        "##.",
        "##."
      ],
      [
        "####",
        "####",
        "..##"
      ],
      [
        ".##",
        ".##",
        "###",
        "###"
      ],
      [
        "##..",
        "####",
        "####"
      ]
    ]
  ],
  "faults": {
    ".": "tile_apart",
    "u": "tile_uneven",
    "o": "tile_on_one",
    "a": "tile_apart_above"
  },
  "first_tile_reach": 100
};
