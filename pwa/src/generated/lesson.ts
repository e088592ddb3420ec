// Written by `make generate` from the Python core. Do not edit.

export type Answer = {
  move: (string | number | boolean)[];
  frame: MatchView;
};

export type Cover = {
  seat: number;
  events?: unknown[];
};

export type MatchView = {
  number: number;
  turn: number;
  view: unknown;
  moves?: unknown;
  events?: unknown;
  recent?: unknown;
  awaited?: number[];
  cover?: Cover;
  outcome?: Outcome;
  ended?: number;
  best?: number;
  encore?: string;
  again?: string;
  may_take_back?: boolean;
  take_back?: Undoing;
  may_hint?: boolean;
  hint?: (string | number | boolean)[];
  hinted?: boolean;
  deck?: string;
  since?: unknown;
  forgotten?: number;
};

export type Outcome = {
  winners: number[];
  scores?: number[];
  resigned?: number[];
};

export type Script = {
  bots: number;
  recalled_moves: number;
  steps: ScriptStep[];
};

export type ScriptStep = {
  id: string;
  others: MatchView[];
  answers: Answer[];
  position?: MatchView;
};

export type Undoing = {
  seat: number;
  state: "asked" | "refused" | "done";
  awaited?: number[];
};

