// Written by `make generate` from the Python core. Do not edit.

export type Outcome = {
  winners: number[];
  scores?: number[];
  resigned?: number[];
};

export type Position = {
  view: unknown;
  hands: ((number | string)[])[];
  awaited: number[];
  recent: unknown[][];
  outcome?: Outcome;
};

export type Recorded = {
  game: string;
  mode: string;
  names: string[];
  options: { [key: string]: boolean };
  movers: number[];
  outcome?: Outcome;
  cut_short?: boolean;
  deck?: string;
};

export type Review = {
  done: number;
  total: number;
  slips: Slip[];
  judged?: boolean;
  bot_score?: number;
};

export type Slip = {
  step: number;
  better: (string | number | boolean)[];
  loss: number;
};

export const RECORDS = {
  "format": 1,
  "keys": [
    "format",
    "game",
    "players",
    "shuffles",
    "moves"
  ],
  "bytes": 1000000
};
