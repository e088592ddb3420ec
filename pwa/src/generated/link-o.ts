// Written by `make generate` from the Python core. Do not edit.

export type Closed = {
  type: "closed";
  seat: number;
  ring: string;
  points: number;
};

export type Dealt = {
  type: "dealt";
  round: number;
  starter: number;
};

export type Drew = {
  type: "drew";
  seat: number;
  tiles: number;
};

export type Ended = {
  type: "ended";
  winners: number[];
  score: number;
};

export type Laid = {
  type: "laid";
  seat: number;
  tile: string;
  space: number;
};

export type Passed = {
  type: "passed";
  seat: number;
};

export type Place = {
  space: number;
  ways: string[];
  closes: string[];
};

export type Playable = {
  tile: string;
  places: Place[];
};

export type Scored = {
  type: "scored";
  round: number;
  blocked: boolean;
  winners: number[];
  points: number;
};

export type Scoring = {
  round: number;
  blocked: boolean;
  winners: number[];
  points: number;
  hands: ShownHand[];
  closed: Closed[];
  scores: number[];
  board: [string, number][];
};

export type ShownHand = {
  tiles: [string, number][];
  value: number;
};

export type View = {
  seat: number | null;
  turn: number | null;
  round: number;
  scores: number[];
  hand: string[];
  tiles: number[];
  bag: number;
  board: [string, number][];
  closed: Closed[];
  playable: Playable[];
  last_round: Scoring | null;
};

export type Move = ["lay", string, number] | ["draw"] | ["pass"];

export type Event = Laid | Closed | Drew | Passed | Scored | Dealt | Ended;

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
