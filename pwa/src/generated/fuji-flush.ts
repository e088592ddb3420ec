// Written by `make generate` from the Python core. Do not edit.

export type Drew = {
  type: "drew";
  seat: number;
};

export type Ended = {
  type: "ended";
  winners: number[];
};

export type Flushed = {
  type: "flushed";
  by: number;
  cards: [number, number][];
};

export type Group = {
  card: number;
  seats: number[];
  strength: number;
};

export type Play = {
  card: number;
  strength: number;
  joined: number[];
  flushed: number[];
};

export type Played = {
  type: "played";
  seat: number;
  card: number;
  strength: number;
  joined: number[];
};

export type PushedThrough = {
  type: "pushed_through";
  card: number;
  seats: number[];
};

export type Reshuffled = {
  type: "reshuffled";
  cards: number;
};

export type View = {
  seat: number | null;
  turn: number | null;
  hand: number[];
  cards: number[];
  table: (number | null)[];
  groups: Group[];
  deck: number;
  discards: number;
  plays: Play[];
};

export type Move = ["play", number];

export type Event = Played | Flushed | Reshuffled | Drew | PushedThrough | Ended;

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
