// Written by `make generate` from the Python core. Do not edit.

export type Root = Command | Frame;
export type Command =
  | Clock
  | Create
  | Join
  | Look
  | Survey
  | Ping
  | GetRecord
  | GetNews
  | GetBook
  | GetEvenings
  | Daily
  | GetPar
  | Move
  | Start
  | Choose
  | Lock
  | AddBot
  | SetStrength
  | Remove
  | Place
  | HandOver
  | Configure
  | Teach
  | End
  | Resign
  | StandIn
  | Nudge
  | Sit
  | Claim
  | Approve
  | Uncover
  | Leave
  | SitOut
  | TakeBack
  | React
  | Hint
  | Subscribe
  | Unsubscribe
  | Call
  | Adjourn
  | NewSeason
  | NewLink
  | Reclaim
  | Strike
  | Delete;
export type Frame =
  | Update
  | Dismissed
  | Glimpse
  | Standings
  | Done
  | Refused
  | Pong
  | RecordFrame
  | NewsFrame
  | Par
  | BookFrame
  | Evenings
  | Scores;
/**
 * `[member, played, won, best]`. `member` is a place in the book's `members`, as in a `Pair`.
 *
 * @minItems 4
 * @maxItems 4
 */
export type Tally = [number, number, number, number | null];
/**
 * `[member, other, won, lost]`. Of the games in which both played, how many each won and the other did not.
 *
 * @minItems 4
 * @maxItems 4
 */
export type Pair = [number, number, number, number];

/**
 * Ask the time. Needs no table, and touches none. Answered by `pong`.
 */
export interface Clock {
  /**
   * The protocol's version, which is 1.
   */
  v: number;
  /**
   * New for each command. Sending a command again with its id is safe.
   */
  id: string;
  type: "clock";
}
/**
 * Open a table and take its first seat.
 */
export interface Create {
  /**
   * The protocol's version, which is 1.
   */
  v: number;
  /**
   * New for each command. Sending a command again with its id is safe.
   */
  id: string;
  /**
   * A secret that the phone makes up, one per table. The seat belongs to it.
   */
  token: string;
  /**
   * Made up at each page load, to tell a second tab from a reconnection.
   */
  tab?: string;
  /**
   * A big screen for the room. It needs no name, takes no seat and sees no hand.
   */
  display?: boolean;
  /**
   * This client makes at once any move that a referee asks of it (The Mind's `seen`).
   */
  answers?: boolean;
  /**
   * This client sends each heartbeat when the last `pong` asks for it.
   */
  paced?: boolean;
  /**
   * This client will say The Mind's numbers aloud, if the table picks it.
   */
  speaks?: boolean;
  /**
   * The last that any table sent this person, so that its bots know them.
   *
   * @maxItems 16
   */
  habit?: number[];
  type: "create";
  game: string;
  mode?: string;
  options?: {
    [k: string]: boolean;
  };
  /**
   * Needed by all but a display.
   */
  name?: string;
  /**
   * Nobody else can join, and the game starts at once.
   */
  one_phone?: boolean;
  /**
   * The other people who share this phone. Needs `one_phone`.
   *
   * @maxItems 16
   */
  guests?: string[];
  /**
   * How many.
   */
  bots?: number;
  /**
   * Of those bots.
   */
  strength?: "easy" | "medium" | "hard";
  /**
   * @maxItems 16
   */
  bot_names?: string[];
  /**
   * Deal the first game from this day's deck, or a `match.deck`. Needs `one_phone`.
   */
  deck?: string;
  /**
   * Practise from this level, until another game is chosen. Needs `one_phone`.
   */
  level?: number;
  /**
   * `days` opens a slow table, where each takes their turn when they can.
   */
  pace?: "live" | "days";
  /**
   * If the server has one. Its case, spaces, punctuation and accents are ignored.
   */
  passphrase?: string;
}
/**
 * Come to a table, or back to it. A newcomer gets a seat, or a place in the queue for one.
 */
export interface Join {
  /**
   * The protocol's version, which is 1.
   */
  v: number;
  /**
   * New for each command. Sending a command again with its id is safe.
   */
  id: string;
  /**
   * A secret that the phone makes up, one per table. The seat belongs to it.
   */
  token: string;
  /**
   * Made up at each page load, to tell a second tab from a reconnection.
   */
  tab?: string;
  /**
   * A big screen for the room. It needs no name, takes no seat and sees no hand.
   */
  display?: boolean;
  /**
   * This client makes at once any move that a referee asks of it (The Mind's `seen`).
   */
  answers?: boolean;
  /**
   * This client sends each heartbeat when the last `pong` asks for it.
   */
  paced?: boolean;
  /**
   * This client will say The Mind's numbers aloud, if the table picks it.
   */
  speaks?: boolean;
  /**
   * The last that any table sent this person, so that its bots know them.
   *
   * @maxItems 16
   */
  habit?: number[];
  type: "join";
  /**
   * A code or a link, as typed or pasted.
   */
  table: string;
  /**
   * Needed only by a token that the table does not know yet.
   */
  name?: string;
  /**
   * An automatic reconnection: it never takes the seat from another tab, nor adds a newcomer.
   */
  resume?: boolean;
  /**
   * A newcomer who wants no seat.
   */
  watch?: boolean;
  /**
   * From a kept table's link, unless `table` is that link. It admits between evenings.
   */
  key?: string;
}
/**
 * See who is at a table, before joining it. Answered by `glimpse`.
 */
export interface Look {
  /**
   * The protocol's version, which is 1.
   */
  v: number;
  /**
   * New for each command. Sending a command again with its id is safe.
   */
  id: string;
  type: "look";
  table: string;
  /**
   * As for `join`.
   */
  key?: string;
}
/**
 * See how this phone's tables stand, without coming to any. Answered by `standings`.
 */
export interface Survey {
  /**
   * The protocol's version, which is 1.
   */
  v: number;
  /**
   * New for each command. Sending a command again with its id is safe.
   */
  id: string;
  type: "survey";
  /**
   * @maxItems 30
   */
  tables: Ticket[];
}
export interface Ticket {
  table: string;
  token: string;
}
/**
 * The heartbeat: every 10 s, and whenever the page is hidden or shown. Answered by `pong`.
 */
export interface Ping {
  /**
   * The protocol's version, which is 1.
   */
  v: number;
  /**
   * New for each command. Sending a command again with its id is safe.
   */
  id: string;
  /**
   * Its code.
   */
  table: string;
  token: string;
  /**
   * How far in the table's log the player has been shown. It is kept if the command is.
   */
  read?: number;
  type: "ping";
  /**
   * Of the newest update that the phone has. A newer one is sent again.
   */
  version: number;
  /**
   * The player is not looking.
   */
  hidden?: boolean;
  /**
   * The `next` of the pong that asked for this heartbeat, if one did.
   */
  due?: number;
}
/**
 * Ask for a finished game's record. Answered by `record`.
 */
export interface GetRecord {
  /**
   * The protocol's version, which is 1.
   */
  v: number;
  /**
   * New for each command. Sending a command again with its id is safe.
   */
  id: string;
  /**
   * Its code.
   */
  table: string;
  token: string;
  /**
   * How far in the table's log the player has been shown. It is kept if the command is.
   */
  read?: number;
  type: "get_record";
  /**
   * If left out, that of the game on the table.
   */
  match?: number;
}
/**
 * Ask what has happened that the player has not read. Answered by `news`.
 */
export interface GetNews {
  /**
   * The protocol's version, which is 1.
   */
  v: number;
  /**
   * New for each command. Sending a command again with its id is safe.
   */
  id: string;
  /**
   * Its code.
   */
  table: string;
  token: string;
  /**
   * How far in the table's log the player has been shown. It is kept if the command is.
   */
  read?: number;
  type: "get_news";
}
/**
 * Ask for a kept table's members and standings. Answered by `book`.
 */
export interface GetBook {
  /**
   * The protocol's version, which is 1.
   */
  v: number;
  /**
   * New for each command. Sending a command again with its id is safe.
   */
  id: string;
  /**
   * Its code.
   */
  table: string;
  token: string;
  /**
   * How far in the table's log the player has been shown. It is kept if the command is.
   */
  read?: number;
  type: "get_book";
  /**
   * If left out, this one.
   */
  season?: number;
}
/**
 * Ask for a few of a kept table's evenings, newest first. Answered by `evenings`.
 */
export interface GetEvenings {
  /**
   * The protocol's version, which is 1.
   */
  v: number;
  /**
   * New for each command. Sending a command again with its id is safe.
   */
  id: string;
  /**
   * Its code.
   */
  table: string;
  token: string;
  /**
   * How far in the table's log the player has been shown. It is kept if the command is.
   */
  read?: number;
  type: "get_evenings";
  /**
   * The `at` of the oldest that you have.
   */
  before?: number;
}
/**
 * Compare a day's deck with a kept table's other members. Answered by `scores`.
 */
export interface Daily {
  /**
   * The protocol's version, which is 1.
   */
  v: number;
  /**
   * New for each command. Sending a command again with its id is safe.
   */
  id: string;
  /**
   * Its code.
   */
  table: string;
  token: string;
  /**
   * How far in the table's log the player has been shown. It is kept if the command is.
   */
  read?: number;
  type: "daily";
  game: string;
  deck: string;
  /**
   * Your first game on it. The server works out the score, and shows it to the others.
   */
  record?: {
    [k: string]: unknown;
  };
}
/**
 * Ask the strongest bot's score on a day's deck. Needs no table. Answered by `par`.
 */
export interface GetPar {
  /**
   * The protocol's version, which is 1.
   */
  v: number;
  /**
   * New for each command. Sending a command again with its id is safe.
   */
  id: string;
  type: "get_par";
  game: string;
  /**
   * A day, from 2020-01-01 until tomorrow anywhere on Earth.
   */
  deck: string;
}
/**
 * Make a move in the game.
 */
export interface Move {
  /**
   * New for each command. Sending a command again with its id is safe.
   */
  id: string;
  /**
   * The `match.number` of the update that offered the move.
   */
  match: number;
  /**
   * Its `match.turn`.
   */
  turn: number;
  /**
   * @minItems 1
   * @maxItems 8
   */
  move: [string | number | boolean, ...(string | number | boolean)[]];
  /**
   * When the player tapped, by the server's clock, in ms.
   */
  at?: number;
  earliest?: number;
  /**
   * Hard bounds on the true time of the tap. Without them, `at` is only a guess.
   */
  latest?: number;
  /**
   * The protocol's version, which is 1.
   */
  v: number;
  /**
   * Its code.
   */
  table: string;
  token: string;
  /**
   * How far in the table's log the player has been shown. It is kept if the command is.
   */
  read?: number;
  type: "move";
  /**
   * This socket's earlier moves that have no answer yet, oldest first. They are applied first.
   *
   * @maxItems 16
   */
  unanswered?: Tap[];
}
export interface Tap {
  id: string;
  /**
   * The `match.number` of the update that offered the move.
   */
  match: number;
  /**
   * Its `match.turn`.
   */
  turn: number;
  /**
   * @minItems 1
   * @maxItems 8
   */
  move: [string | number | boolean, ...(string | number | boolean)[]];
  /**
   * When the player tapped, by the server's clock, in ms.
   */
  at?: number;
  earliest?: number;
  /**
   * Hard bounds on the true time of the tap. Without them, `at` is only a guess.
   */
  latest?: number;
}
/**
 * Host: start from the lobby, or play again after a finished game.
 */
export interface Start {
  /**
   * The protocol's version, which is 1.
   */
  v: number;
  /**
   * New for each command. Sending a command again with its id is safe.
   */
  id: string;
  /**
   * Its code.
   */
  table: string;
  token: string;
  /**
   * How far in the table's log the player has been shown. It is kept if the command is.
   */
  read?: number;
  type: "start";
  /**
   * Continue the finished game in the mode that its update offers.
   */
  encore?: boolean;
}
/**
 * Host: set the game, mode and options. After a game this returns everyone to the lobby.
 */
export interface Choose {
  /**
   * The protocol's version, which is 1.
   */
  v: number;
  /**
   * New for each command. Sending a command again with its id is safe.
   */
  id: string;
  /**
   * Its code.
   */
  table: string;
  token: string;
  /**
   * How far in the table's log the player has been shown. It is kept if the command is.
   */
  read?: number;
  type: "choose";
  game: string;
  mode?: string;
  /**
   * If left out, those of the same game stay as they are.
   */
  options?: {
    [k: string]: boolean;
  };
}
/**
 * Host: keep newcomers out, or let them in again.
 */
export interface Lock {
  /**
   * The protocol's version, which is 1.
   */
  v: number;
  /**
   * New for each command. Sending a command again with its id is safe.
   */
  id: string;
  /**
   * Its code.
   */
  table: string;
  token: string;
  /**
   * How far in the table's log the player has been shown. It is kept if the command is.
   */
  read?: number;
  type: "lock";
  locked: boolean;
}
/**
 * Host, in the lobby: give a seat to a bot.
 */
export interface AddBot {
  /**
   * The protocol's version, which is 1.
   */
  v: number;
  /**
   * New for each command. Sending a command again with its id is safe.
   */
  id: string;
  /**
   * Its code.
   */
  table: string;
  token: string;
  /**
   * How far in the table's log the player has been shown. It is kept if the command is.
   */
  read?: number;
  type: "add_bot";
  strength?: "easy" | "medium" | "hard";
  /**
   * @maxItems 16
   */
  bot_names?: string[];
}
/**
 * Host, between games: choose how well the bot of this name plays.
 */
export interface SetStrength {
  /**
   * The protocol's version, which is 1.
   */
  v: number;
  /**
   * New for each command. Sending a command again with its id is safe.
   */
  id: string;
  /**
   * Its code.
   */
  table: string;
  token: string;
  /**
   * How far in the table's log the player has been shown. It is kept if the command is.
   */
  read?: number;
  type: "set_strength";
  name: string;
  strength: "easy" | "medium" | "hard";
}
/**
 * Host: send away a person, a bot or a display. In a game, a bot plays out a player's seat.
 */
export interface Remove {
  /**
   * The protocol's version, which is 1.
   */
  v: number;
  /**
   * New for each command. Sending a command again with its id is safe.
   */
  id: string;
  /**
   * Its code.
   */
  table: string;
  token: string;
  /**
   * How far in the table's log the player has been shown. It is kept if the command is.
   */
  read?: number;
  type: "remove";
  name?: string;
  display?: number;
}
/**
 * Host, in the lobby: give this person a seat in the next game, or have them sit it out.
 */
export interface Place {
  /**
   * The protocol's version, which is 1.
   */
  v: number;
  /**
   * New for each command. Sending a command again with its id is safe.
   */
  id: string;
  /**
   * Its code.
   */
  table: string;
  token: string;
  /**
   * How far in the table's log the player has been shown. It is kept if the command is.
   */
  read?: number;
  type: "place";
  name: string;
  playing: boolean;
}
/**
 * Host: make this person the host.
 */
export interface HandOver {
  /**
   * The protocol's version, which is 1.
   */
  v: number;
  /**
   * New for each command. Sending a command again with its id is safe.
   */
  id: string;
  /**
   * Its code.
   */
  table: string;
  token: string;
  /**
   * How far in the table's log the player has been shown. It is kept if the command is.
   */
  read?: number;
  type: "hand_over";
  name: string;
}
/**
 * Host: change the settings that are given.
 */
export interface Configure {
  /**
   * The protocol's version, which is 1.
   */
  v: number;
  /**
   * New for each command. Sending a command again with its id is safe.
   */
  id: string;
  /**
   * Its code.
   */
  table: string;
  token: string;
  /**
   * How far in the table's log the player has been shown. It is kept if the command is.
   */
  read?: number;
  type: "configure";
  /**
   * The turn clock of the turn games. 0 is none.
   */
  turn_seconds?: 0 | 15 | 30 | 60 | 120;
  /**
   * Keeps the code and the QR code off the displays.
   */
  code_hidden?: boolean;
  /**
   * A table can become slow at any time, and live again between games.
   */
  pace?: "live" | "days";
  /**
   * A table with a title is kept.
   */
  title?: string;
}
/**
 * Host, in the lobby: show a step of the game's lesson on the displays.
 */
export interface Teach {
  /**
   * The protocol's version, which is 1.
   */
  v: number;
  /**
   * New for each command. Sending a command again with its id is safe.
   */
  id: string;
  /**
   * Its code.
   */
  table: string;
  token: string;
  /**
   * How far in the table's log the player has been shown. It is kept if the command is.
   */
  read?: number;
  type: "teach";
  /**
   * Counted from 1. With 0, the lesson is over.
   */
  step: number;
}
/**
 * Give up the game and return to the lobby: the host, or any player while one is absent.
 */
export interface End {
  /**
   * The protocol's version, which is 1.
   */
  v: number;
  /**
   * New for each command. Sending a command again with its id is safe.
   */
  id: string;
  /**
   * Its code.
   */
  table: string;
  token: string;
  /**
   * How far in the table's log the player has been shown. It is kept if the command is.
   */
  read?: number;
  type: "end";
  match: number;
}
/**
 * Give up a turn game. A bot plays out the seat if others can go on.
 */
export interface Resign {
  /**
   * The protocol's version, which is 1.
   */
  v: number;
  /**
   * New for each command. Sending a command again with its id is safe.
   */
  id: string;
  /**
   * Its code.
   */
  table: string;
  token: string;
  /**
   * How far in the table's log the player has been shown. It is kept if the command is.
   */
  read?: number;
  type: "resign";
  match: number;
}
/**
 * Have a bot play the seat of a player who is away or long awaited, until they `sit` again.
 */
export interface StandIn {
  /**
   * The protocol's version, which is 1.
   */
  v: number;
  /**
   * New for each command. Sending a command again with its id is safe.
   */
  id: string;
  /**
   * Its code.
   */
  table: string;
  token: string;
  /**
   * How far in the table's log the player has been shown. It is kept if the command is.
   */
  read?: number;
  type: "stand_in";
  name: string;
}
/**
 * Call the attention of a player whom the table has been waiting for.
 */
export interface Nudge {
  /**
   * The protocol's version, which is 1.
   */
  v: number;
  /**
   * New for each command. Sending a command again with its id is safe.
   */
  id: string;
  /**
   * Its code.
   */
  table: string;
  token: string;
  /**
   * How far in the table's log the player has been shown. It is kept if the command is.
   */
  read?: number;
  type: "nudge";
  name: string;
}
/**
 * Take one's seat back from a bot; or, for a watcher, a seat now or a place in the queue.
 */
export interface Sit {
  /**
   * The protocol's version, which is 1.
   */
  v: number;
  /**
   * New for each command. Sending a command again with its id is safe.
   */
  id: string;
  /**
   * Its code.
   */
  table: string;
  token: string;
  /**
   * How far in the table's log the player has been shown. It is kept if the command is.
   */
  read?: number;
  type: "sit";
}
/**
 * Ask to move the seat of this name to this device. No name withdraws the request.
 */
export interface Claim {
  /**
   * The protocol's version, which is 1.
   */
  v: number;
  /**
   * New for each command. Sending a command again with its id is safe.
   */
  id: string;
  /**
   * Its code.
   */
  table: string;
  token: string;
  /**
   * How far in the table's log the player has been shown. It is kept if the command is.
   */
  read?: number;
  type: "claim";
  name?: string;
}
/**
 * Answer the claim that the person of this name makes to that seat.
 */
export interface Approve {
  /**
   * The protocol's version, which is 1.
   */
  v: number;
  /**
   * New for each command. Sending a command again with its id is safe.
   */
  id: string;
  /**
   * Its code.
   */
  table: string;
  token: string;
  /**
   * How far in the table's log the player has been shown. It is kept if the command is.
   */
  read?: number;
  type: "approve";
  name: string;
  seat: string;
  allow: boolean;
}
/**
 * One phone passed round: the player in this seat now holds it.
 */
export interface Uncover {
  /**
   * The protocol's version, which is 1.
   */
  v: number;
  /**
   * New for each command. Sending a command again with its id is safe.
   */
  id: string;
  /**
   * Its code.
   */
  table: string;
  token: string;
  /**
   * How far in the table's log the player has been shown. It is kept if the command is.
   */
  read?: number;
  type: "uncover";
  seat: number;
}
/**
 * Give up one's place for good. In a game, a bot plays out the seat.
 */
export interface Leave {
  /**
   * The protocol's version, which is 1.
   */
  v: number;
  /**
   * New for each command. Sending a command again with its id is safe.
   */
  id: string;
  /**
   * Its code.
   */
  table: string;
  token: string;
  /**
   * How far in the table's log the player has been shown. It is kept if the command is.
   */
  read?: number;
  type: "leave";
}
/**
 * Give up one's seat from the next game on, or one's place in the queue, and watch.
 */
export interface SitOut {
  /**
   * The protocol's version, which is 1.
   */
  v: number;
  /**
   * New for each command. Sending a command again with its id is safe.
   */
  id: string;
  /**
   * Its code.
   */
  table: string;
  token: string;
  /**
   * How far in the table's log the player has been shown. It is kept if the command is.
   */
  read?: number;
  type: "sit_out";
}
/**
 * Ask to undo one's last move. With `allow`, answer a request, or withdraw one's own.
 */
export interface TakeBack {
  /**
   * The protocol's version, which is 1.
   */
  v: number;
  /**
   * New for each command. Sending a command again with its id is safe.
   */
  id: string;
  /**
   * Its code.
   */
  table: string;
  token: string;
  /**
   * How far in the table's log the player has been shown. It is kept if the command is.
   */
  read?: number;
  type: "take_back";
  match: number;
  allow?: boolean;
}
/**
 * Show everyone a reaction, while `may_react` allows it.
 */
export interface React {
  /**
   * The protocol's version, which is 1.
   */
  v: number;
  /**
   * New for each command. Sending a command again with its id is safe.
   */
  id: string;
  /**
   * Its code.
   */
  table: string;
  token: string;
  /**
   * How far in the table's log the player has been shown. It is kept if the command is.
   */
  read?: number;
  type: "react";
  reaction: "applause" | "laugh" | "wow" | "ouch" | "thinking" | "thanks";
}
/**
 * Against bots: ask for the strongest bot's move. It comes in an update, and marks the game.
 */
export interface Hint {
  /**
   * The protocol's version, which is 1.
   */
  v: number;
  /**
   * New for each command. Sending a command again with its id is safe.
   */
  id: string;
  /**
   * Its code.
   */
  table: string;
  token: string;
  /**
   * How far in the table's log the player has been shown. It is kept if the command is.
   */
  read?: number;
  type: "hint";
  match: number;
  turn: number;
}
/**
 * Ask for notices by Web Push, in place of any asked for before. Keys are in base64url.
 */
export interface Subscribe {
  /**
   * The protocol's version, which is 1.
   */
  v: number;
  /**
   * New for each command. Sending a command again with its id is safe.
   */
  id: string;
  /**
   * Its code.
   */
  table: string;
  token: string;
  /**
   * How far in the table's log the player has been shown. It is kept if the command is.
   */
  read?: number;
  type: "subscribe";
  endpoint: string;
  p256dh: string;
  auth: string;
}
/**
 * Turn this table's notices off.
 */
export interface Unsubscribe {
  /**
   * The protocol's version, which is 1.
   */
  v: number;
  /**
   * New for each command. Sending a command again with its id is safe.
   */
  id: string;
  /**
   * Its code.
   */
  table: string;
  token: string;
  /**
   * How far in the table's log the player has been shown. It is kept if the command is.
   */
  read?: number;
  type: "unsubscribe";
}
/**
 * At a kept table: send a notice to the members who are not there.
 */
export interface Call {
  /**
   * The protocol's version, which is 1.
   */
  v: number;
  /**
   * New for each command. Sending a command again with its id is safe.
   */
  id: string;
  /**
   * Its code.
   */
  table: string;
  token: string;
  /**
   * How far in the table's log the player has been shown. It is kept if the command is.
   */
  read?: number;
  type: "call";
}
/**
 * Host of a kept table: end the evening, and show its podium.
 */
export interface Adjourn {
  /**
   * The protocol's version, which is 1.
   */
  v: number;
  /**
   * New for each command. Sending a command again with its id is safe.
   */
  id: string;
  /**
   * Its code.
   */
  table: string;
  token: string;
  /**
   * How far in the table's log the player has been shown. It is kept if the command is.
   */
  read?: number;
  type: "adjourn";
}
/**
 * Host of a kept table: end the evening, and begin the standings again.
 */
export interface NewSeason {
  /**
   * The protocol's version, which is 1.
   */
  v: number;
  /**
   * New for each command. Sending a command again with its id is safe.
   */
  id: string;
  /**
   * Its code.
   */
  table: string;
  token: string;
  /**
   * How far in the table's log the player has been shown. It is kept if the command is.
   */
  read?: number;
  type: "new_season";
}
/**
 * Host of a kept table: replace its `key`. Its members keep their places.
 */
export interface NewLink {
  /**
   * The protocol's version, which is 1.
   */
  v: number;
  /**
   * New for each command. Sending a command again with its id is safe.
   */
  id: string;
  /**
   * Its code.
   */
  table: string;
  token: string;
  /**
   * How far in the table's log the player has been shown. It is kept if the command is.
   */
  read?: number;
  type: "new_link";
}
/**
 * At a kept table: claim to be this member, who is away. It is answered by `approve`.
 */
export interface Reclaim {
  /**
   * The protocol's version, which is 1.
   */
  v: number;
  /**
   * New for each command. Sending a command again with its id is safe.
   */
  id: string;
  /**
   * Its code.
   */
  table: string;
  token: string;
  /**
   * How far in the table's log the player has been shown. It is kept if the command is.
   */
  read?: number;
  type: "reclaim";
  member: string;
}
/**
 * Host of a kept table: remove a member who has not come, and take their name off it.
 */
export interface Strike {
  /**
   * The protocol's version, which is 1.
   */
  v: number;
  /**
   * New for each command. Sending a command again with its id is safe.
   */
  id: string;
  /**
   * Its code.
   */
  table: string;
  token: string;
  /**
   * How far in the table's log the player has been shown. It is kept if the command is.
   */
  read?: number;
  type: "strike";
  member: string;
}
/**
 * Host of a kept table: delete it, and all that it remembers.
 */
export interface Delete {
  /**
   * The protocol's version, which is 1.
   */
  v: number;
  /**
   * New for each command. Sending a command again with its id is safe.
   */
  id: string;
  /**
   * Its code.
   */
  table: string;
  token: string;
  /**
   * How far in the table's log the player has been shown. It is kept if the command is.
   */
  read?: number;
  type: "delete";
}
/**
 * The whole table as one connection may see it. Drop it if `version` is not newer.
 */
export interface Update {
  type: "update";
  v: number;
  /**
   * Its code.
   */
  table: string;
  version: number;
  game: string;
  mode: string;
  seats: SeatView[];
  /**
   * The game's options that are on.
   */
  options?: {
    [k: string]: boolean;
  };
  /**
   * The host's seat. A host who has none is marked among the `watchers`.
   */
  host?: number;
  /**
   * No seated person is there.
   */
  deserted?: boolean;
  /**
   * Your seat. On a phone passed round, that of whoever has uncovered it.
   */
  seat?: number;
  /**
   * Your place in `watchers`, if you have no seat.
   */
  watcher?: number;
  watchers?: WatcherView[];
  /**
   * Newcomers are kept out.
   */
  locked?: boolean;
  one_phone?: boolean;
  /**
   * Left out in the lobby.
   */
  match?: MatchView;
  /**
   * Every command that you may send, but for moves. Any other is refused.
   */
  offers?: Offer[];
  /**
   * The claims that you can grant.
   */
  requests?: Request[];
  /**
   * How your last claim ended, until you next ask for a seat.
   */
  declined?: Declined;
  /**
   * You are a display.
   */
  display?: boolean;
  /**
   * Yours, by which the host can send you away.
   */
  display_number?: number;
  /**
   * How many are there.
   */
  displays?: number;
  /**
   * The displays are not to show the code.
   */
  code_hidden?: boolean;
  /**
   * The step of the game's lesson that the displays show, counted from 1.
   */
  lesson?: number;
  /**
   * Between games: for each game that has too few seats, who would sit it out if it began now.
   */
  left_out?: {
    [k: string]: string[];
  };
  /**
   * The turn clock, if there is one.
   */
  turn_seconds?: number;
  /**
   * During a game, only a display is sent it.
   */
  night?: Night;
  /**
   * Of those who have offered to, you are the one to speak.
   */
  speaks?: boolean;
  /**
   * What The Mind's bots have learned of you, unless a level is in play. Keep it as it is.
   */
  habit?: number[];
  /**
   * The table has a subscription for your notices.
   */
  subscribed?: boolean;
  may_react?: boolean;
  /**
   * The latest, if it was a moment ago.
   */
  reaction?: Reaction;
  pace?: "live" | "days";
  /**
   * When a slow table closes, unless someone moves.
   */
  closes?: number;
  /**
   * The time of the newest entry in the table's log, if you have not read that far.
   */
  logged?: number;
  /**
   * The time of the newest that is news to you, moves apart.
   */
  news?: number;
  /**
   * A table that has one is kept.
   */
  title?: string;
  /**
   * Of a kept table's link, `/t/CODE#KEY`. A display is not sent it.
   */
  key?: string;
  /**
   * Of the evening that the host has just ended.
   */
  podium?: Podium;
}
export interface SeatView {
  /**
   * Unique at the table, among seats and watchers.
   */
  name: string;
  /**
   * Its player's socket has closed, their page is hidden, or they have been silent for 14 s.
   */
  away?: boolean;
  /**
   * A bot is playing the seat.
   */
  bot?: boolean;
  /**
   * The bot only stands in: the seat's player can take it back.
   */
  reserved?: boolean;
  /**
   * It stood in while the player's page was open, and they have done nothing since.
   */
  idle?: boolean;
  /**
   * Since when the table has waited for this person: to move, or as host to start a game.
   */
  awaited_since?: number;
  /**
   * When they were last nudged during that wait.
   */
  nudged?: number;
  /**
   * A bot plays it out, and it cannot win.
   */
  resigned?: boolean;
  /**
   * Sits out the next game.
   */
  resting?: boolean;
  /**
   * When its turn clock runs out.
   */
  deadline?: number;
  /**
   * Between games, the name of another seat that this person asks to move to.
   */
  claims?: string;
  /**
   * Its phone's heartbeats are slow, or have just stopped. It changes nothing in the game.
   */
  link?: "poor" | "silent";
  /**
   * Of its bot, in a turn game.
   */
  strength?: "easy" | "medium" | "hard";
}
export interface WatcherView {
  name: string;
  away?: boolean;
  /**
   * Wants a seat in the next game. Those who do are listed in the order that they asked.
   */
  queued?: boolean;
  /**
   * The name of the seat that this watcher asks to take over.
   */
  claims?: string;
  host?: boolean;
  awaited_since?: number;
  /**
   * As for a seat, while the table waits for this host to start a game.
   */
  nudged?: number;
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
/**
 * Commands that you may send. Each field that it lists may have any of those values.
 */
export interface Offer {
  type: string;
  /**
   * When they may be sent, if they have had to wait.
   */
  opens?: number;
  name?: string[];
  seat?: (number | string)[];
  allow?: boolean[];
  encore?: boolean[];
  game?: string[];
  pace?: ("live" | "days")[];
  turn_seconds?: (0 | 15 | 30 | 60 | 120)[];
  code_hidden?: boolean[];
  display?: number[];
  /**
   * True stands for any title.
   */
  title?: boolean[];
}
/**
 * The person called `name` asks for a seat.
 */
export interface Request {
  name: string;
  seat: string;
}
/**
 * How a claim to a seat came to nothing.
 */
export interface Declined {
  seat: string;
  /**
   * Someone said no; the seat is no more; another got it; a game began with the asker seated.
   */
  why: "refused" | "gone" | "taken" | "started";
  at: number;
}
/**
 * The score of the games at this table, or of this evening at a kept one.
 */
export interface Night {
  games?: number;
  /**
   * The last few, oldest first.
   */
  latest?: Played[];
  /**
   * By name, most first.
   */
  wins?: {
    [k: string]: number;
  };
  /**
   * The team's best at each cooperative game and mode.
   */
  bests?: Played[];
}
/**
 * One finished game of the night.
 */
export interface Played {
  game: string;
  mode: string;
  winners: string[];
  /**
   * The highest, in a game that keeps scores.
   */
  score?: number;
}
export interface Reaction {
  name: string;
  reaction: "applause" | "laugh" | "wow" | "ouch" | "thinking" | "thanks";
  at: number;
}
/**
 * One evening, by the games that count.
 */
export interface Podium {
  /**
   * When its first game ended.
   */
  at: number;
  games: number;
  /**
   * By name, most first.
   */
  wins?: {
    [k: string]: number;
  };
  /**
   * The best at each cooperative game and mode.
   */
  teams?: TeamBest[];
}
/**
 * The best score of one line-up, in a cooperative game.
 */
export interface TeamBest {
  game: string;
  mode: string;
  names: string[];
  score: number;
}
/**
 * This connection is no longer at the table, and should not return by itself.
 */
export interface Dismissed {
  type: "dismissed";
  v: number;
  table: string;
  code: "replaced" | "removed" | "seat_moved" | "deleted";
  reason: string;
}
/**
 * What an invitation says.
 */
export interface Glimpse {
  type: "glimpse";
  v: number;
  id: string;
  table: string;
  game: string;
  mode: string;
  host: string | null;
  /**
   * The people with seats, the host among them.
   */
  players: string[];
  playing?: boolean;
  title?: string;
}
/**
 * Of the tables in a survey, those at which its tokens have a place.
 */
export interface Standings {
  type: "standings";
  v: number;
  id: string;
  tables: Standing[];
  /**
   * Those at which a token has lost its place, and has news.
   */
  former?: Standing[];
}
export interface Standing {
  table: string;
  game: string;
  stage: "lobby" | "playing" | "over";
  /**
   * By seat.
   */
  names: string[];
  closes: number;
  /**
   * It did close then.
   */
  closed?: boolean;
  pace?: "live" | "days";
  one_phone?: boolean;
  seat?: number;
  /**
   * The seats of the people whose turn it is.
   */
  awaited?: number[];
  /**
   * It closes soon.
   */
  closing?: boolean;
  /**
   * For you: to move, to see to a friend who has joined, or to keep it from closing.
   */
  waits?: boolean;
  /**
   * Of what you have not read, the entry that matters most.
   */
  news?: News;
  /**
   * The time of the newest result of yours that you have not read.
   */
  result_at?: number;
  title?: string;
  /**
   * The others who are at a kept table now.
   */
  here?: string[];
}
/**
 * Something that happened at a table, as one member is told of it.
 */
export interface News {
  /**
   * When. No two at a table have the same time, so this is also its place in the log.
   */
  at: number;
  /**
   * `move`: one that your seat has missed. `finished`, `ended`: a game reached its result, or was given up. `benched`: was made to sit out. `host`: was given that role. `stand_in`, `passed_over`: the table went on without a player, or without a host who has no seat. `days`, `live`: the pace changed. `called`: a member calls the others to a kept table. Only at a slow table: `joined`, `claimed` (a seat was asked for), `invited` (a game began with your seat back from its bot) and `closing`.
   */
  what:
    | "move"
    | "finished"
    | "ended"
    | "resigned"
    | "invited"
    | "joined"
    | "left"
    | "removed"
    | "benched"
    | "host"
    | "stand_in"
    | "passed_over"
    | "claimed"
    | "seat_moved"
    | "days"
    | "live"
    | "closing"
    | "called"
    | "deleted";
  game: string;
  by?: string;
  /**
   * The names of who did it, and of whom it was done to.
   */
  whom?: string;
  /**
   * It was done to you.
   */
  yours?: boolean;
  /**
   * Of a move.
   */
  events?: unknown;
  result?: Result;
  /**
   * Yours, in that result. Only a phone passed round has several.
   */
  seats?: number[];
}
/**
 * How a game ended.
 */
export interface Result {
  /**
   * Its number, for `get_record`.
   */
  match: number;
  mode: string;
  names: string[];
  outcome: Outcome;
  deck?: string;
  hinted?: boolean;
  /**
   * If it is above 1, the game was practice from there.
   */
  level?: number;
  /**
   * Of the strongest bot that had a seat of its own, in a turn game.
   */
  strength?: "easy" | "medium" | "hard";
}
/**
 * The command is saved. Its effect shows in updates from `version` on.
 */
export interface Done {
  type: "done";
  v: number;
  id: string;
  table: string;
  version: number;
}
/**
 * The command changed nothing. The socket stays open.
 */
export interface Refused {
  type: "refused";
  v: number;
  /**
   * For a program to branch on. The protocol's page says what to do about each.
   */
  code: string;
  /**
   * An English sentence for the player.
   */
  reason: string;
  /**
   * Left out only when the message had no readable id.
   */
  id?: string;
  key?: string;
  /**
   * `key` names the sentence that `reason` is in English, and `values` fill its blanks.
   */
  values?: {
    [k: string]: string | number;
  };
}
/**
 * A reading of the server's clock.
 */
export interface Pong {
  type: "pong";
  v: number;
  id: string;
  /**
   * When the gateway got the message, in ms since 1970.
   */
  received: number;
  sent: number;
  /**
   * When a `paced` client's next heartbeat is due, if sooner than usual.
   */
  next?: number;
  /**
   * When the table closes, if that is soon.
   */
  closes?: number;
}
/**
 * A finished game, in the format of a record's file.
 */
export interface RecordFrame {
  type: "record";
  v: number;
  id: string;
  record: {
    [k: string]: unknown;
  };
}
/**
 * What has happened since you last read the table's log.
 */
export interface NewsFrame {
  type: "news";
  v: number;
  id: string;
  /**
   * Oldest first.
   */
  news: News[];
  /**
   * Send this as `read` once the player has been shown them.
   */
  logged: number;
  /**
   * How many moves came before these, which the table had no room to keep.
   */
  forgotten?: number;
}
/**
 * The strongest bot's score on a day's deck.
 */
export interface Par {
  type: "par";
  v: number;
  id: string;
  game: string;
  deck: string;
  /**
   * Left out while it is being worked out: ask again in a moment.
   */
  score?: number;
}
/**
 * The members and their standings.
 */
export interface BookFrame {
  type: "book";
  v: number;
  id: string;
  members: Regular[];
  /**
   * The one that `standings` and `pairs` are of, counted from 1.
   */
  season: number;
  seasons: number;
  /**
   * By game, most wins first.
   */
  standings: {
    [k: string]: Tally[];
  };
  pairs: Pair[];
  /**
   * Of all seasons: the best few line-ups, and the best few of yours.
   */
  teams: TeamBest[];
}
export interface Regular {
  name: string;
  /**
   * Is among the table's seats or watchers.
   */
  came?: boolean;
}
/**
 * Past evenings, newest first.
 */
export interface Evenings {
  type: "evenings";
  v: number;
  id: string;
  evenings: PastEvening[];
  /**
   * There are more before these.
   */
  earlier?: boolean;
}
export interface PastEvening {
  podium: Podium;
  games: PastGame[];
}
export interface PastGame {
  game: string;
  mode: string;
  /**
   * By seat. A bot has none, nor has someone who has left the table.
   */
  names: (string | null)[];
  winners: number[];
  scores?: (number | null)[];
  counts?: boolean;
}
/**
 * The members' scores on a day's deck.
 */
export interface Scores {
  type: "scores";
  v: number;
  id: string;
  /**
   * How many members have shown a score for that day.
   */
  played: number;
  /**
   * By name, best first. Only once you have shown yours.
   */
  scores?: {
    [k: string]: number;
  };
  you?: string;
}
export const VERSION = 1;
