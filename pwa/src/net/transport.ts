import { signal } from "@preact/signals";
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

export type EngineState = "running" | "absent" | "failed";

/** True from a failure of the engine until it is next started. */
export const engineFailed = signal(false);

export const loadOffline = () => import("../offline");

export const startEngine = (): Promise<EngineState> =>
  loadOffline().then(
    (offline) => offline.startEngine(),
    () => "absent",
  );

function openLocal(listener: Listener): Transport {
  const opening = loadOffline().then((offline) => offline.connect(listener));
  return {
    send: (text) => opening.then((transport) => transport.send(text)),
    close: () => opening.then((transport) => transport.close()),
  };
}

export const TRANSPORTS = { socket: openSocket, local: openLocal };
export type TransportKind = keyof typeof TRANSPORTS;

/** The two kinds of table have separate addresses, so one code can name one of each. */
export const pathTo = (kind: TransportKind, code: string): string =>
  `/${kind === "local" ? "local" : "t"}/${code}`;

export type Setup = Pick<Create, "game" | "mode" | "name" | "one_phone" | "guests" | "bots">;
