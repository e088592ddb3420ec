// Written by `make generate` from the Python core. Do not edit.

export type Root = Recorded | Position | Review;

export interface Recorded {
  game: string;
  mode: string;
  names: string[];
  options: {
    [k: string]: boolean;
  };
  /**
   * The seat that made each move.
   */
  movers: number[];
  outcome?: Outcome;
  /**
   * The rules refused the move after these.
   */
  cut_short?: boolean;
  /**
   * The name that deals the game again, if it has a deck and all of that is recorded.
   */
  deck?: string;
}
export interface Outcome {
  winners: number[];
  /**
   * Per seat, higher is better; Null in a game that keeps no score, or was cut short.
   */
  scores?: number[];
  resigned?: number[];
}
export interface Position {
  /**
   * A spectator's.
   */
  view: unknown;
  hands: (number | string)[][];
  awaited: number[];
  recent: unknown[][];
  outcome?: Outcome;
}
/**
 * As far as it has got.
 */
export interface Review {
  done: number;
  total: number;
  /**
   * Once every move is judged: those that cost the most, worst first.
   */
  slips: Slip[];
  judged?: boolean;
  bot_score?: number;
}
/**
 * A move that the strongest bot would have bettered.
 */
export interface Slip {
  /**
   * How many moves had been made once it was.
   */
  step: number;
  better: (string | number | boolean)[];
  loss: number;
}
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
