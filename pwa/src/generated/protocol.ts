// Written by `make generate` from the Python core. Do not edit.

export type AddBot = {
  v: number;
  id: string;
  table: string;
  token: string;
  read?: number;
  type: "add_bot";
  strength?: "easy" | "medium" | "hard";
  bot_names?: string[];
};

export type Adjourn = {
  v: number;
  id: string;
  table: string;
  token: string;
  read?: number;
  type: "adjourn";
};

export type Approve = {
  v: number;
  id: string;
  table: string;
  token: string;
  read?: number;
  type: "approve";
  name: string;
  seat: string;
  allow: boolean;
};

export type BookFrame = {
  type: "book";
  v: number;
  id: string;
  members: Regular[];
  season: number;
  seasons: number;
  standings: { [key: string]: Tally[] };
  pairs: Pair[];
  teams: TeamBest[];
};

export type Call = {
  v: number;
  id: string;
  table: string;
  token: string;
  read?: number;
  type: "call";
};

export type Choose = {
  v: number;
  id: string;
  table: string;
  token: string;
  read?: number;
  type: "choose";
  game: string;
  mode?: string;
  options?: { [key: string]: boolean };
};

export type Claim = {
  v: number;
  id: string;
  table: string;
  token: string;
  read?: number;
  type: "claim";
  name?: string;
};

export type Clock = {
  v: number;
  id: string;
  type: "clock";
};

export type Configure = {
  v: number;
  id: string;
  table: string;
  token: string;
  read?: number;
  type: "configure";
  turn_seconds?: 0 | 15 | 30 | 60 | 120;
  code_hidden?: boolean;
  pace?: "live" | "days";
  title?: string;
};

export type Cover = {
  seat: number;
  events?: unknown[];
};

export type Create = {
  v: number;
  id: string;
  token: string;
  tab?: string;
  display?: boolean;
  answers?: boolean;
  paced?: boolean;
  speaks?: boolean;
  habit?: number[];
  type: "create";
  game: string;
  mode?: string;
  options?: { [key: string]: boolean };
  name?: string;
  one_phone?: boolean;
  guests?: string[];
  bots?: number;
  strength?: "easy" | "medium" | "hard";
  bot_names?: string[];
  deck?: string;
  level?: number;
  pace?: "live" | "days";
  passphrase?: string;
};

export type Daily = {
  v: number;
  id: string;
  table: string;
  token: string;
  read?: number;
  type: "daily";
  game: string;
  deck: string;
  record?: { [key: string]: unknown };
};

export type Declined = {
  seat: string;
  why: "refused" | "gone" | "taken" | "started";
  at: number;
};

export type Delete = {
  v: number;
  id: string;
  table: string;
  token: string;
  read?: number;
  type: "delete";
};

export type Dismissed = {
  type: "dismissed";
  v: number;
  table: string;
  code: "replaced" | "removed" | "seat_moved" | "deleted";
  reason: string;
};

export type Done = {
  type: "done";
  v: number;
  id: string;
  table: string;
  version: number;
};

export type End = {
  v: number;
  id: string;
  table: string;
  token: string;
  read?: number;
  type: "end";
  match: number;
};

export type Evenings = {
  type: "evenings";
  v: number;
  id: string;
  evenings: PastEvening[];
  earlier?: boolean;
};

export type GetBook = {
  v: number;
  id: string;
  table: string;
  token: string;
  read?: number;
  type: "get_book";
  season?: number;
};

export type GetEvenings = {
  v: number;
  id: string;
  table: string;
  token: string;
  read?: number;
  type: "get_evenings";
  before?: number;
};

export type GetNews = {
  v: number;
  id: string;
  table: string;
  token: string;
  read?: number;
  type: "get_news";
};

export type GetPar = {
  v: number;
  id: string;
  type: "get_par";
  game: string;
  deck: string;
};

export type GetRecord = {
  v: number;
  id: string;
  table: string;
  token: string;
  read?: number;
  type: "get_record";
  match?: number;
};

export type Glimpse = {
  type: "glimpse";
  v: number;
  id: string;
  table: string;
  game: string;
  mode: string;
  host: string | null;
  players: string[];
  playing?: boolean;
  title?: string;
};

export type HandOver = {
  v: number;
  id: string;
  table: string;
  token: string;
  read?: number;
  type: "hand_over";
  name: string;
};

export type Hint = {
  v: number;
  id: string;
  table: string;
  token: string;
  read?: number;
  type: "hint";
  match: number;
  turn: number;
};

export type Join = {
  v: number;
  id: string;
  token: string;
  tab?: string;
  display?: boolean;
  answers?: boolean;
  paced?: boolean;
  speaks?: boolean;
  habit?: number[];
  type: "join";
  table: string;
  name?: string;
  resume?: boolean;
  watch?: boolean;
  key?: string;
};

export type Leave = {
  v: number;
  id: string;
  table: string;
  token: string;
  read?: number;
  type: "leave";
};

export type Lock = {
  v: number;
  id: string;
  table: string;
  token: string;
  read?: number;
  type: "lock";
  locked: boolean;
};

export type Look = {
  v: number;
  id: string;
  type: "look";
  table: string;
  key?: string;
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

export type Move = {
  id: string;
  match: number;
  turn: number;
  move: (string | number | boolean)[];
  at?: number;
  earliest?: number;
  latest?: number;
  v: number;
  table: string;
  token: string;
  read?: number;
  type: "move";
  unanswered?: Tap[];
};

export type NewLink = {
  v: number;
  id: string;
  table: string;
  token: string;
  read?: number;
  type: "new_link";
};

export type NewSeason = {
  v: number;
  id: string;
  table: string;
  token: string;
  read?: number;
  type: "new_season";
};

export type News = {
  at: number;
  what: "move" | "finished" | "ended" | "resigned" | "invited" | "joined" | "left" | "removed" | "benched" | "host" | "stand_in" | "passed_over" | "claimed" | "seat_moved" | "days" | "live" | "closing" | "called" | "deleted";
  game: string;
  by?: string;
  whom?: string;
  yours?: boolean;
  events?: unknown;
  result?: Result;
  seats?: number[];
};

export type NewsFrame = {
  type: "news";
  v: number;
  id: string;
  news: News[];
  logged: number;
  forgotten?: number;
};

export type Night = {
  games?: number;
  latest?: Played[];
  wins?: { [key: string]: number };
  bests?: Played[];
};

export type Nudge = {
  v: number;
  id: string;
  table: string;
  token: string;
  read?: number;
  type: "nudge";
  name: string;
};

export type Offer = {
  type: string;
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
  title?: boolean[];
};

export type Outcome = {
  winners: number[];
  scores?: number[];
  resigned?: number[];
};

export type Pair = [number, number, number, number];

export type Par = {
  type: "par";
  v: number;
  id: string;
  game: string;
  deck: string;
  score?: number;
};

export type PastEvening = {
  podium: Podium;
  games: PastGame[];
};

export type PastGame = {
  game: string;
  mode: string;
  names: (string | null)[];
  winners: number[];
  scores?: (number | null)[];
  counts?: boolean;
};

export type Ping = {
  v: number;
  id: string;
  table: string;
  token: string;
  read?: number;
  type: "ping";
  version: number;
  hidden?: boolean;
  due?: number;
};

export type Place = {
  v: number;
  id: string;
  table: string;
  token: string;
  read?: number;
  type: "place";
  name: string;
  playing: boolean;
};

export type Played = {
  game: string;
  mode: string;
  winners: string[];
  score?: number;
};

export type Podium = {
  at: number;
  games: number;
  wins?: { [key: string]: number };
  teams?: TeamBest[];
};

export type Pong = {
  type: "pong";
  v: number;
  id: string;
  received: number;
  sent: number;
  next?: number;
  closes?: number;
};

export type React = {
  v: number;
  id: string;
  table: string;
  token: string;
  read?: number;
  type: "react";
  reaction: "applause" | "laugh" | "wow" | "ouch" | "thinking" | "thanks";
};

export type Reaction = {
  name: string;
  reaction: "applause" | "laugh" | "wow" | "ouch" | "thinking" | "thanks";
  at: number;
};

export type Reclaim = {
  v: number;
  id: string;
  table: string;
  token: string;
  read?: number;
  type: "reclaim";
  member: string;
};

export type RecordFrame = {
  type: "record";
  v: number;
  id: string;
  record: { [key: string]: unknown };
};

export type Refused = {
  type: "refused";
  v: number;
  code: string;
  reason: string;
  id?: string;
  key?: string;
  values?: { [key: string]: string | number };
};

export type Regular = {
  name: string;
  came?: boolean;
};

export type Remove = {
  v: number;
  id: string;
  table: string;
  token: string;
  read?: number;
  type: "remove";
  name?: string;
  display?: number;
};

export type Request = {
  name: string;
  seat: string;
};

export type Resign = {
  v: number;
  id: string;
  table: string;
  token: string;
  read?: number;
  type: "resign";
  match: number;
};

export type Result = {
  match: number;
  mode: string;
  names: string[];
  outcome: Outcome;
  deck?: string;
  hinted?: boolean;
  level?: number;
  strength?: "easy" | "medium" | "hard";
};

export type Scores = {
  type: "scores";
  v: number;
  id: string;
  played: number;
  scores?: { [key: string]: number };
  you?: string;
};

export type SeatView = {
  name: string;
  away?: boolean;
  bot?: boolean;
  reserved?: boolean;
  idle?: boolean;
  awaited_since?: number;
  nudged?: number;
  resigned?: boolean;
  resting?: boolean;
  deadline?: number;
  claims?: string;
  link?: "poor" | "silent";
  strength?: "easy" | "medium" | "hard";
};

export type SetStrength = {
  v: number;
  id: string;
  table: string;
  token: string;
  read?: number;
  type: "set_strength";
  name: string;
  strength: "easy" | "medium" | "hard";
};

export type Sit = {
  v: number;
  id: string;
  table: string;
  token: string;
  read?: number;
  type: "sit";
};

export type SitOut = {
  v: number;
  id: string;
  table: string;
  token: string;
  read?: number;
  type: "sit_out";
};

export type StandIn = {
  v: number;
  id: string;
  table: string;
  token: string;
  read?: number;
  type: "stand_in";
  name: string;
};

export type Standing = {
  table: string;
  game: string;
  stage: "lobby" | "playing" | "over";
  names: string[];
  closes: number;
  closed?: boolean;
  pace?: "live" | "days";
  one_phone?: boolean;
  seat?: number;
  awaited?: number[];
  closing?: boolean;
  waits?: boolean;
  news?: News;
  result_at?: number;
  title?: string;
  here?: string[];
};

export type Standings = {
  type: "standings";
  v: number;
  id: string;
  tables: Standing[];
  former?: Standing[];
};

export type Start = {
  v: number;
  id: string;
  table: string;
  token: string;
  read?: number;
  type: "start";
  encore?: boolean;
};

export type Strike = {
  v: number;
  id: string;
  table: string;
  token: string;
  read?: number;
  type: "strike";
  member: string;
};

export type Subscribe = {
  v: number;
  id: string;
  table: string;
  token: string;
  read?: number;
  type: "subscribe";
  endpoint: string;
  p256dh: string;
  auth: string;
};

export type Survey = {
  v: number;
  id: string;
  type: "survey";
  tables: Ticket[];
};

export type TakeBack = {
  v: number;
  id: string;
  table: string;
  token: string;
  read?: number;
  type: "take_back";
  match: number;
  allow?: boolean;
};

export type Tally = [number, number, number, number | null];

export type Tap = {
  id: string;
  match: number;
  turn: number;
  move: (string | number | boolean)[];
  at?: number;
  earliest?: number;
  latest?: number;
};

export type Teach = {
  v: number;
  id: string;
  table: string;
  token: string;
  read?: number;
  type: "teach";
  step: number;
};

export type TeamBest = {
  game: string;
  mode: string;
  names: string[];
  score: number;
};

export type Ticket = {
  table: string;
  token: string;
};

export type Uncover = {
  v: number;
  id: string;
  table: string;
  token: string;
  read?: number;
  type: "uncover";
  seat: number;
};

export type Undoing = {
  seat: number;
  state: "asked" | "refused" | "done";
  awaited?: number[];
};

export type Unsubscribe = {
  v: number;
  id: string;
  table: string;
  token: string;
  read?: number;
  type: "unsubscribe";
};

export type Update = {
  type: "update";
  v: number;
  table: string;
  version: number;
  game: string;
  mode: string;
  seats: SeatView[];
  options?: { [key: string]: boolean };
  host?: number;
  deserted?: boolean;
  seat?: number;
  watcher?: number;
  watchers?: WatcherView[];
  locked?: boolean;
  one_phone?: boolean;
  match?: MatchView;
  offers?: Offer[];
  requests?: Request[];
  declined?: Declined;
  display?: boolean;
  display_number?: number;
  displays?: number;
  code_hidden?: boolean;
  lesson?: number;
  left_out?: { [key: string]: string[] };
  turn_seconds?: number;
  night?: Night;
  speaks?: boolean;
  habit?: number[];
  subscribed?: boolean;
  may_react?: boolean;
  reaction?: Reaction;
  pace?: "live" | "days";
  closes?: number;
  logged?: number;
  news?: number;
  title?: string;
  key?: string;
  podium?: Podium;
};

export type WatcherView = {
  name: string;
  away?: boolean;
  queued?: boolean;
  claims?: string;
  host?: boolean;
  awaited_since?: number;
  nudged?: number;
};

export type Command = Clock | Create | Join | Look | Survey | Ping | GetRecord | GetNews | GetBook | GetEvenings | Daily | GetPar | Move | Start | Choose | Lock | AddBot | SetStrength | Remove | Place | HandOver | Configure | Teach | End | Resign | StandIn | Nudge | Sit | Claim | Approve | Uncover | Leave | SitOut | TakeBack | React | Hint | Subscribe | Unsubscribe | Call | Adjourn | NewSeason | NewLink | Reclaim | Strike | Delete;

export type Frame = Update | Dismissed | Glimpse | Standings | Done | Refused | Pong | RecordFrame | NewsFrame | Par | BookFrame | Evenings | Scores;

export const VERSION = 1;
