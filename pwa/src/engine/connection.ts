/** The page's side of the engine: starting its worker, and connections to it. */

import type { Listener, Transport } from "../net/transport";
import { randomId } from "../platform/ids";
import { engineIsThere } from "./download";
import { type EngineState, engineFailed, saveTrouble } from "./state";
import type { FromWorker, ToWorker } from "./worker";

const START_WITHIN_MS = 45_000;

const listeners = new Map<string, Listener>();
/** A table tells its last connection that it is replaced, and that may be in another tab. */
const otherTabs = new BroadcastChannel("tacit.posts");
otherTabs.onmessage = ({ data }) => listeners.get(data.connection)?.received(data.text);
let running: Promise<Worker | undefined> | undefined;

/** Starts the engine, unless it is running. After a failure, the next call tries afresh. */
export async function startEngine(): Promise<EngineState> {
  if (!running && !(await engineIsThere())) return "absent";
  return (await worker()) ? "running" : "failed";
}

function worker(): Promise<Worker | undefined> {
  running ??= new Promise((resolve) => {
    engineFailed.value = false;
    saveTrouble.value = null;
    let started: Worker | undefined;
    let failed = false;
    const fail = (why: unknown) => {
      if (failed) return;
      failed = true;
      console.error("The offline engine stopped:", why);
      clearTimeout(late);
      started?.terminate();
      running = undefined;
      engineFailed.value = true;
      resolve(undefined);
      for (const listener of [...listeners.values()]) listener.closed();
    };
    // not a message
    const late = setTimeout(fail, START_WITHIN_MS, "It took too long to start.");
    const hear = ({ data }: MessageEvent<FromWorker>) => {
      if (data.type === "post") deliver(data);
      else if (data.type === "trouble") saveTrouble.value = data.trouble;
      else if (data.type === "failed") fail(data.why);
      else {
        clearTimeout(late);
        resolve(started);
      }
    };
    controlled()
      .then(() => {
        if (failed) return;
        started = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
        started.onmessage = hear;
        started.onerror = (event) => {
          event.preventDefault();
          fail(event.message);
        };
      })
      .catch(fail);
  });
  return running;
}

/** Only the service worker serves the engine, and a forced reload leaves a page without it. */
async function controlled(): Promise<void> {
  const workers = navigator.serviceWorker;
  if (workers.controller) return;
  const claimed = new Promise((done) => workers.addEventListener("controllerchange", done));
  (await workers.ready).active?.postMessage({ type: "CLAIM" });
  await claimed;
}

function deliver(post: { connection: string; text: string }): void {
  const listener = listeners.get(post.connection);
  if (listener) listener.received(post.text);
  else otherTabs.postMessage(post);
}

/** Given a `record`, the connection is for questions about that, and not for a table. */
export function connect(listener: Listener, record?: ArrayBuffer): Transport {
  const connection = randomId();
  let opened: Worker | undefined;
  const tell = (message: ToWorker) => opened?.postMessage(message);
  listeners.set(connection, listener);
  // A connection never starts the engine, or one that keeps failing would do so unseen.
  Promise.resolve(running).then((started) => {
    if (!listeners.has(connection)) return;
    opened = started;
    if (started) listener.opened();
    else listener.closed();
  });
  return {
    send: (text) => tell({ connection, text, record }),
    close() {
      if (listeners.delete(connection)) tell({ connection });
    },
  };
}
