/** The engine's door for the first page, which leaves the rest of this folder to be fetched later. */

import type { Listener, Transport } from "../net/transport";
import type { EngineState } from "./state";

const load = () => import("./connection");

export const startEngine = (): Promise<EngineState> =>
  load().then(
    (engine) => engine.startEngine(),
    () => "absent",
  );

export function openLocal(listener: Listener): Transport {
  const opening = load().then((engine) => engine.connect(listener));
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
