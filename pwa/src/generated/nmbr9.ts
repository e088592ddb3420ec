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
    ".": "A tile on the table must touch another along a side. Corners do not count.",
    "u": "A tile must lie flat on one level, with no gap under any of its squares.",
    "o": "A tile must rest on at least two tiles.",
    "a": "A tile must touch another on its own level along a side. Corners do not count."
  },
  "first_tile_reach": 100
};
