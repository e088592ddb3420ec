// Written by `make generate` from the Python core. Do not edit.

export type Root = Script;

/**
 * A frame's `number` rises with each position that is laid out afresh.
 */
export interface Script {
  /**
   * They have the seats after the learner's.
   */
  bots: number;
  recalled_moves: number;
  steps: ScriptStep[];
}
export interface ScriptStep {
  id: string;
  others: MatchView[];
  answers: Answer[];
  position?: MatchView;
}
export interface MatchView {
  /**
   * Counts the games started at this table.
   */
  number: number;
  /**
   * Names the question that a move answers, so that a late one is harmless.
   */
  turn: number;
  /**
   * What you may see of the game.
   */
  view: unknown;
  /**
   * Those that you may make: send one as it stands. NMBR 9 has `view.places` instead.
   */
  moves?: unknown;
  /**
   * What made this version, for animation and sound. Left out when an update is sent again.
   */
  events?: unknown;
  /**
   * The events of each of the last few moves, oldest first, in a game that is played in turns.
   */
  recent?: unknown;
  /**
   * The seats that the game is waiting for.
   */
  awaited?: number[];
  cover?: Cover;
  outcome?: Outcome;
  /**
   * When, once there is an outcome.
   */
  ended?: number;
  /**
   * The same team's best at this table before this game: from its start, if the table is kept.
   */
  best?: number;
  /**
   * The mode in which this finished game can be continued.
   */
  encore?: string;
  /**
   * The mode that a plain `start` would begin, if it is not that of this finished game.
   */
  again?: string;
  may_take_back?: boolean;
  take_back?: Undoing;
  may_hint?: boolean;
  /**
   * The move that you asked to be shown for this turn. It is empty while a bot thinks.
   */
  hint?: (string | number | boolean)[];
  /**
   * A hint has been asked for in this game.
   */
  hinted?: boolean;
  /**
   * The name that deals this game again: from the start if it was asked for, else once over.
   */
  deck?: string;
  /**
   * At a slow table, the events of each move since your own last one, oldest first.
   */
  since?: unknown;
  /**
   * How many moves came before those, which the table had no room to keep.
   */
  forgotten?: number;
}
/**
 * One phone passed round: the hand stays on the server until `uncover`.
 */
export interface Cover {
  seat: number;
  /**
   * What has happened since that seat last moved.
   */
  events?: unknown[];
}
export interface Outcome {
  winners: number[];
  /**
   * Per seat, higher is better; Null in a game that keeps no score, or was cut short.
   */
  scores?: number[];
  resigned?: number[];
}
/**
 * A request to take a move back. It lasts until the next move.
 */
export interface Undoing {
  seat: number;
  state: "asked" | "refused" | "done";
  /**
   * The seats that have yet to agree.
   */
  awaited?: number[];
}
export interface Answer {
  move: (string | number | boolean)[];
  frame: MatchView;
}
