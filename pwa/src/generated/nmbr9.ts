// Written by `make generate` from the Python core. Do not edit.

export type Board = {
  tiles: Tile[];
  score: number;
  by_level: number[];
};

export type Ended = {
  type: "ended";
  winners: number[];
  score: number;
};

export type Placed = {
  type: "placed";
  seat: number;
  tile: Tile;
  points: number;
  round?: number;
};

export type Places = {
  top: number;
  left: number;
  marks: string[][];
  elsewhere: string;
  points: number[];
};

export type Tile = {
  number: number;
  row: number;
  column: number;
  turns: number;
  level: number;
};

export type Turned = {
  type: "turned";
  round: number;
  card: number;
};

export type View = {
  seat: number | null;
  round: number;
  card: number | null;
  to_come: number[];
  boards: Board[];
  placed: boolean[];
  places: Places | null;
  progress?: number[];
};

export type Move = ["place", number, number, number];

export type Event = Placed | Turned | Ended;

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
