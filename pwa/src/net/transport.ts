import type { Create, Join } from "../generated/protocol";

/** One connection that carries the protocol's messages as text. It is never reopened. */
export interface Transport {
  send(text: string): void;
  close(): void;
}

/** None of these is called before `OpenTransport` has returned. */
export interface Listener {
  opened(): void;
  received(text: string): void;
  /** Also when it could not be opened. */
  closed(): void;
}

export type OpenTransport = (listener: Listener) => Transport;

export type Newcomer = Pick<Join, "name" | "watch">;

export type Setup = Pick<
  Create,
  | "game"
  | "display"
  | "mode"
  | "options"
  | "name"
  | "one_phone"
  | "guests"
  | "bots"
  | "strength"
  | "bot_names"
  | "deck"
  | "level"
  | "pace"
>;
