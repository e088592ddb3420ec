/** The web worker in which Pyodide runs the core. */

import type { loadPyodide } from "pyodide";
import { keptFile, pathOf } from "./files";
import { Host } from "./host";
import { changeSaves } from "./saves";
import type { Trouble } from "./trouble";

export type ToWorker = { connection: string; text?: string };
export type FromWorker =
  | { type: "started" }
  | { type: "failed"; why: string }
  | { type: "post"; connection: string; text: string }
  | { type: "trouble"; trouble: Trouble | null };

const tell = (message: FromWorker) => postMessage(message);
const fail = (error: unknown) => tell({ type: "failed", why: String(error) });

async function start(): Promise<void> {
  const loader = pathOf("pyodide.mjs");
  const pyodide: { loadPyodide: typeof loadPyodide } = await import(/* @vite-ignore */ loader);
  const python = await pyodide.loadPyodide({
    indexURL: loader.replace(/[^/]+$/, ""),
    stdLibURL: pathOf("stdlib.zip"),
    env: { PYDANTIC_DISABLE_PLUGINS: "__all__" },
  });
  for (const name of ["packages.zip", "core.zip"]) {
    const archive = await keptFile(pathOf(name));
    if (!archive) throw new Error(`${name} is missing`);
    python.unpackArchive(await archive.arrayBuffer(), "zip");
  }
  const handle: (request: string) => string = python.runPython(
    // not a message
    "from tacit_phone.engine import Engine; Engine().handle",
  );
  const host = new Host({
    engine: (request) => JSON.parse(handle(JSON.stringify(request))),
    changeSaves,
    post: (connection, text) => tell({ type: "post", connection, text }),
    troubled: (trouble) => tell({ type: "trouble", trouble }),
    crashed: fail,
  });
  addEventListener("message", ({ data: { connection, text } }: MessageEvent<ToWorker>) =>
    text === undefined ? host.closed(connection) : host.receive(connection, text),
  );
  tell({ type: "started" });
}

// Pyodide reports some failures only as a warning, and then waits for ever.
const warn = console.warn;
console.warn = (...said) => {
  warn(...said);
  if (said[0] instanceof Error) fail(said[0]);
};
addEventListener("unhandledrejection", ({ reason }) => fail(reason));
start().catch(fail);
