// Written by `make generate` from the Python core. Do not edit.

export type Root = View | Move | Event;
export type Move =
  | ["ready"]
  | ["play", number]
  | ["propose"]
  | ["vote", boolean]
  | ["pause"]
  | ["rest"]
  | ["lift"]
  | ["seen", number]
  | ["behind"];
export type Event = Dealt | Played | Mistake | Excused | Proposed | Declined | Thrown | Turned | Cleared | Ended;

export interface View {
  seat: number | null;
  phase: "ready" | "playing" | "won" | "lost";
  /**
   * Between levels, the one about to be dealt.
   */
  level: number;
  levels: number;
  lives: number;
  shurikens: number;
  /**
   * Ascending.
   */
  hand: number[];
  /**
   * How many each seat holds.
   */
  cards: number[];
  /**
   * Seat and card, bottom first. Null is another's card lying face down.
   */
  pile: [number, number | null][];
  /**
   * The level that earns it, and what it is.
   *
   * @minItems 2
   * @maxItems 2
   */
  next_reward?: [number, "life" | "shuriken"];
  /**
   * Cards are played face down, as in extreme mode.
   */
  blind?: boolean;
  /**
   * This level's cards that lie in front of their holders, out of play.
   */
  face_up?: [number, number, "skipped" | "thrown" | "excused"][];
  /**
   * This level's cards that cost a life.
   */
  mistakes?: Mistake[];
  /**
   * Between levels, and in a pause.
   */
  ready?: number[];
  /**
   * In a pause, whose thumbs are down.
   */
  resting?: number[];
  /**
   * Who has agreed to a shuriken, the proposer first. Empty when no question is open.
   */
  agreed?: number[];
  pause?: Pause;
  /**
   * When the last count-in ends, by the server's clock. No card can be played before.
   */
  go_at?: number;
  /**
   * Between levels, the level just played. After the game, all of them.
   */
  recaps?: Recap[];
  /**
   * A bot played the top card.
   */
  by_bot?: boolean;
  /**
   * The close cards from several hands that top the pile, once they are settled.
   */
  run?: [number, number][];
  /**
   * Before the first level, the seats whose people the bots already know.
   */
  remembered?: number[];
  /**
   * After the game.
   */
  highlights?: Highlights;
  /**
   * The later level at which the game began, if it did.
   */
  practice?: number;
}
/**
 * A card that cost a life, and the lower ones that it skipped.
 */
export interface Mistake {
  type: "mistake";
  seat: number;
  card: number;
  skipped: [number, number][];
}
export interface Pause {
  /**
   * Who asked for it. Null when the table paused itself, or is concentrating.
   */
  by?: number;
  /**
   * The seats whose phones went away holding cards. They may be back by now.
   */
  dropped?: number[];
}
export interface Recap {
  level: number;
  marks: [number, number, number, "played" | "skipped" | "thrown" | "excused"][];
  mistakes?: Mistake[];
  closest?: CloseCall;
  /**
   * Of close cards, from several hands.
   */
  runs?: [number, number][][];
  /**
   * The ms of play at which a stop broke everyone's wait.
   */
  restarts?: number[];
  /**
   * The seats for which a bot played.
   */
  bots?: number[];
  /**
   * How the bots now wait for each person whom they saw play, if the table has any.
   */
  adapted?: [number, "same" | "slower" | "quicker" | "slower_when_far" | "quicker_when_far"][];
}
/**
 * Two players' cards that came in the right order with very little time to spare.
 */
export interface CloseCall {
  /**
   * @minItems 2
   * @maxItems 2
   */
  first: [number, number];
  /**
   * @minItems 2
   * @maxItems 2
   */
  second: [number, number];
  ms: number;
}
export interface Highlights {
  run?: [number, number][];
  closest?: CloseCall;
  patience?: Patience;
  /**
   * The most levels in a row that cost no life, if that is several.
   */
  flawless?: number;
  timing?: "closer" | "together" | "steady" | "patient" | "brisk";
}
/**
 * A card that was held back for this long, and then came at the right time.
 */
export interface Patience {
  /**
   * @minItems 2
   * @maxItems 2
   */
  card: [number, number];
  ms: number;
}
export interface Dealt {
  type: "dealt";
  level: number;
}
export interface Played {
  type: "played";
  seat: number;
  /**
   * Null when it is played face down.
   */
  card: number | null;
}
export interface Excused {
  type: "excused";
  seat: number;
  card: number;
}
export interface Proposed {
  type: "proposed";
  seat: number;
}
export interface Declined {
  type: "declined";
  seat: number;
}
export interface Thrown {
  type: "thrown";
  cards: [number, number][];
}
export interface Turned {
  type: "turned";
  pile: [number, number][];
}
export interface Cleared {
  type: "cleared";
  level: number;
  reward: ("life" | "shuriken") | null;
}
export interface Ended {
  type: "ended";
  won: boolean;
}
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
