// Written by `make generate` from the Python core. Do not edit.

export type Cleared = {
  type: "cleared";
  level: number;
  reward: "life" | "shuriken" | null;
};

export type CloseCall = {
  first: [number, number];
  second: [number, number];
  ms: number;
};

export type Dealt = {
  type: "dealt";
  level: number;
};

export type Declined = {
  type: "declined";
  seat: number;
};

export type Ended = {
  type: "ended";
  won: boolean;
};

export type Excused = {
  type: "excused";
  seat: number;
  card: number;
};

export type Highlights = {
  run?: [number, number][];
  closest?: CloseCall;
  patience?: Patience;
  flawless?: number;
  timing?: "closer" | "together" | "steady" | "patient" | "brisk";
};

export type Mistake = {
  type: "mistake";
  seat: number;
  card: number;
  skipped: [number, number][];
};

export type Patience = {
  card: [number, number];
  ms: number;
};

export type Pause = {
  by?: number;
  dropped?: number[];
};

export type Played = {
  type: "played";
  seat: number;
  card: number | null;
};

export type Proposed = {
  type: "proposed";
  seat: number;
};

export type Recap = {
  level: number;
  marks: ([number, number, number, "played" | "skipped" | "thrown" | "excused"])[];
  mistakes?: Mistake[];
  closest?: CloseCall;
  runs?: [number, number][][];
  restarts?: number[];
  bots?: number[];
  adapted?: ([number, "same" | "slower" | "quicker" | "slower_when_far" | "quicker_when_far"])[];
};

export type Thrown = {
  type: "thrown";
  cards: [number, number][];
};

export type Turned = {
  type: "turned";
  pile: [number, number][];
};

export type View = {
  seat: number | null;
  phase: "ready" | "playing" | "won" | "lost";
  level: number;
  levels: number;
  lives: number;
  shurikens: number;
  hand: number[];
  cards: number[];
  pile: ([number, number | null])[];
  next_reward?: [number, "life" | "shuriken"];
  blind?: boolean;
  face_up?: ([number, number, "skipped" | "thrown" | "excused"])[];
  mistakes?: Mistake[];
  ready?: number[];
  resting?: number[];
  agreed?: number[];
  pause?: Pause;
  go_at?: number;
  recaps?: Recap[];
  by_bot?: boolean;
  run?: [number, number][];
  remembered?: number[];
  highlights?: Highlights;
  practice?: number;
};

export type Move = ["ready"] | ["play", number] | ["propose"] | ["vote", boolean] | ["pause"] | ["rest"] | ["lift"] | ["seen", number] | ["behind"];

export type Event = Dealt | Played | Mistake | Excused | Proposed | Declined | Thrown | Turned | Cleared | Ended;

export const FACTS = {
  "cards": 100,
  "levels": {
    "2": 12,
    "3": 10,
    "4": 8
  },
  "lives": {
    "2": 2,
    "3": 3,
    "4": 4
  },
  "shurikens": 1,
  "rewards": {
    "2": "shuriken",
    "3": "life",
    "5": "shuriken",
    "6": "life",
    "8": "shuriken",
    "9": "life"
  }
};
