import type { Create } from "../generated/protocol";
import { openSocket } from "./socket";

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

export const TRANSPORTS = { socket: openSocket } satisfies Record<string, OpenTransport>;
export type TransportKind = keyof typeof TRANSPORTS;

export type Setup = Pick<Create, "game" | "mode" | "name" | "one_phone" | "guests" | "bots">;

/** Where a new table will live. The answer is stored with its place. */
export function chooseTransport(_setup: Setup): TransportKind {
  return "socket";
}
