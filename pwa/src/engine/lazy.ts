/** The engine's door for the first page, which leaves the rest of this folder to be fetched later. */

import type { Update } from "../generated/protocol";
import type { Listener, Transport } from "../net/transport";
import type { EngineState } from "./state";

const load = () => import("./connection");
let starting: Promise<EngineState> | undefined;

export function startEngine(): Promise<EngineState> {
  starting = load().then(
    (engine) => engine.startEngine(),
    () => "absent",
  );
  return starting;
}

export const keptUpdate = (code: string): Promise<Update | undefined> =>
  import("../storage/saving").then((saves) => saves.keptUpdate(code)).catch(() => undefined);

export function openLocal(listener: Listener): Transport {
  const opening = Promise.all([load(), starting]).then(([engine]) => engine.connect(listener));
  return {
    send: (text) => opening.then((transport) => transport.send(text)),
    close: () => opening.then((transport) => transport.close()),
  };
}

export const fetchInBackground = (): Promise<void> =>
  import("./download").then(
    (download) => download.fetchInBackground(),
    () => {},
  );
