// Written by `make generate` from the Python core. Do not edit.

export type Ended = {
  type: "ended";
  winner: number;
};

export type Option = {
  move: ["climb", number, number] | ["rampage", number] | ["grapple", number, number] | ["swap", number, number, number] | ["lift", number, number, number] | ["discard", string];
  card: string;
  moved: Shift[];
  knocked: Shift[];
};

export type Played = {
  type: "played";
  seat: number;
  card: string;
  moved: Shift[];
  knocked: Shift[];
};

export type Reshuffled = {
  type: "reshuffled";
  cards: number;
};

export type Shift = {
  seat: number;
  start: number;
  end: number;
};

export type View = {
  seat: number | null;
  turn: number | null;
  hand: string[];
  climbers: number[][];
  safe: number[][];
  deck: number;
  last: Played | null;
  options: Option[];
  hands?: string[][];
  short?: boolean;
};

export type Move = ["climb", number, number] | ["rampage", number] | ["grapple", number, number] | ["swap", number, number, number] | ["lift", number, number, number] | ["discard", string];

export type Event = Played | Reshuffled | Ended;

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
