/** What the shell and a game's screens know of each other. docs/code/boards.md is the guide. */

import type { ComponentType } from "preact";
import type { Script } from "../generated/lesson";
import type { MatchView, Outcome, SeatView, Tap } from "../generated/protocol";
import type { IconName } from "../ui/Icon";

/** A game in progress, as this phone may see it. A new one is made for each update. */
export interface TableView<View = unknown, Move = Tap["move"], Event = unknown> {
  view: View;
  /** The only source of what may be done. */
  moves: Move[];
  /** Null for a watcher, and on a phone passed round until it is uncovered. */
  seat: number | null;
  seats: SeatView[];
  awaited: number[];
  /** The events of each of the last few moves, oldest first. Unlike `onEvents`, it outlives a reload. */
  recent: Event[][];
  mode: string;
  /** The game's options that are on. */
  options: Record<string, boolean>;
  onePhone: boolean;
  outcome: Outcome | undefined;
  /** This phone's best score in its other games of this kind, mode and size; or this team's. */
  best: number | undefined;
  /** The move that a bot suggests, if the player has asked. Screens use this through `useTurn`. */
  hint?: Move | undefined;
  /** In a lesson, the moves that it asks for. The screen points the way to one with a `Finger`. */
  lead?: Move[];
  /** On a phone passed round, between a move and the cover. The screen shows it with `PassOn`. */
  passOn?: (() => void) | undefined;
  /** In a replay. `seat` is the one being studied, and `supposed` marks a move that was never made. */
  replay?: { seat: number; supposed: boolean };
  /** This device is the table's one voice. */
  speaks?: boolean | undefined;
  /** False while the phone is reconnecting. */
  live: boolean;
  /**
   * Resolves to true once `view` shows the move, and to false if it was refused or not sent, which
   * the shell explains. `tapped` is the `timeStamp` of the touch.
   */
  move(move: Move, tapped?: number): Promise<boolean>;
  /** The server's clock, in ms. */
  now(): number;
  /** Keep the result, or the cover of a phone passed round, back for an animation. */
  hold(ms: number): void;
  /** Screens use this through `useEvents`. */
  onEvents(listener: (events: Event[], next: View) => void): () => void;
}

type EventsOf<T> = T extends TableView<infer _View, infer _Move, infer Event> ? Event[] : never;

export interface Aid {
  label: string;
  about: string;
  act(): void;
}

/** How a seat finished. */
export interface Standing {
  seat: number;
  words: string;
}

/** Of a game's record, what a pattern is made from. Each move begins with its seat. */
export interface Recording {
  shuffles: unknown[][];
  moves: [seat: number, ...move: unknown[]][];
}

/** The part of a game that is loaded when it is played. */
export interface Play<T = TableView> {
  Screen: ComponentType<{ table: T }>;
  /**
   * An update's events in whole sentences, or "" if they need no telling. It is for an update that a
   * newer one overtook: `table.view` has moved on, so the words must come from the events alone.
   */
  retell(table: T, events: EventsOf<T>): string;
  /** A seat's own piece, for the cover of a phone passed round, in place of its initial. */
  Piece?: ComponentType<{ seat: number }>;
  /** One of the cards in a view's `hand`, for a replay, which shows them all. */
  Held?: ComponentType<{ card: never; seat: number }>;
  /** Every seat, best first, if the scores do not rank them. A shared picture shows these. */
  standings?(table: T): Standing[];
  /** Shown in the result, in place of the list of standings. */
  Summary?: ComponentType<{ table: T }>;
  /** A way on that the game itself has, for the menu. */
  aid?(table: T): Aid | undefined;
  /** The result's title, in place of the winners' names, unless it gives none. */
  verdict?(table: T): string | undefined;
  /** For sharing a game on a deck: the squares in each row, from the lowest. It must spoil nothing. */
  pattern?(record: Recording, seat: number): number[];
}

export interface StepWords {
  /** One idea, in a short sentence or two. */
  say: string;
  /** For a move that the step does not want. */
  hint?: string;
  /** The button of a step that is only read. "Next", if left out. */
  next?: string;
}

/** A game's lesson: the frames that the rules made, and the words for each step's id. */
export interface Lesson {
  script: Script;
  /** `others` are the names of the other seats, ready for a message. */
  words(others: string[]): Record<string, StepWords>;
}

export interface RulesProps {
  /** The size of the table that the rules were opened at, if any. */
  seats: number | undefined;
  mode: string | undefined;
}

/** What a deal code says. Every phone that has it can work out the same cards. */
export interface Deal {
  code: string;
  seats: number;
  mode: string;
}

/** One phone's part in a game with no connection. docs/code/the-mind.md is the guide. */
export interface PackView extends Deal {
  /** From 1, as it is shown. The dealer has seat 1. */
  seat: number;
  /** All that this phone has done, in the game's own form. It is stored, so it may be damaged. */
  steps: unknown[];
  /** `shown` ties the phone to its seat for good. A game that is `over` leaves the home screen. */
  keep(steps: unknown[], state: { shown: boolean; over: boolean }): void;
  /** There until the phone has shown a hand, if it has another seat to choose. */
  changeSeat: (() => void) | undefined;
  /** Deals afresh to as many seats. The dealer begins with `steps` taken. */
  dealAgain(mode: string, steps?: unknown[]): void;
}

/** The part of a game that lets phones be its pack of cards. */
export interface Pack {
  Screen: ComponentType<{ pack: PackView }>;
  /** What the game adds to the menu. */
  aids(pack: PackView): { icon: IconName; label: string; act(): void }[];
}

/**
 * The part of a game that is always loaded. Keep it small: it counts toward the size budget.
 * Give its words as getters, so that they follow the language.
 */
export interface GameEntry<T = TableView> {
  id: string;
  blurb: string;
  /** How it is won, in a line. */
  goal: string;
  /** About how long a game takes. */
  minutes: number;
  /** A decorative picture that fills a square. */
  Art: ComponentType;
  /** What each mode is called, for a game that has several. */
  modeNames?: Record<string, string>;
  /** A line on each mode, for a game that has several. */
  aboutModes?: Record<string, string>;
  /** The words for each option, for a game that has some. */
  aboutOptions?: Record<string, { label: string; hint: string }>;
  /** A sentence on why one phone cannot be passed round. */
  whyPhoneEach?: string;
  /** A score in words. "12 points", if left out. */
  score?(score: number): string;
  /** A move that the phone must make at once by itself, as `match` replaces `before` at `now`. */
  reflex?(match: MatchView, before: MatchView, now: number): Tap["move"] | undefined;
  play(): Promise<Play<T>>;
  rules(): Promise<{ Rules: ComponentType<RulesProps> }>;
  lesson(): Promise<Lesson>;
  /** A deal code does not name its game, so only one game can have this. */
  pack?(): Promise<Pack>;
}

/** The wire carries no types: this is where a game's are taken on trust. */
export function defineGame<T>(entry: GameEntry<T>): GameEntry {
  return entry as unknown as GameEntry;
}
