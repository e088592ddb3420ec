/** The web worker in which Pyodide runs the core. */

import type { loadPyodide } from "pyodide";
import { changeSaves } from "../storage/saving";
import { keptFile, pathOf } from "./files";
import { Runtime } from "./runtime";
import type { Trouble } from "./trouble";

/** With a `record`, the `text` is a question about it. With no `text`, the connection has closed. */
export type ToWorker = { connection: string; text?: string; record?: ArrayBuffer };
export type FromWorker =
  | { type: "started" }
  | { type: "failed"; why: string }
  | { type: "post"; connection: string; text: string }
  | { type: "trouble"; trouble: Trouble | null };

/** As in `tacit_phone/engine.py`. */
interface Engine {
  handle(request: string): string;
  think(save: string): Iterable<string>;
}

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
  const engine: Engine = python.pyimport("tacit_phone.engine").Engine();
  const runtime = new Runtime({
    engine: (request) => JSON.parse(engine.handle(JSON.stringify(request))),
    *think(save) {
      for (const thought of engine.think(JSON.stringify(save))) yield JSON.parse(thought);
    },
    changeSaves,
    post: (connection, text) => tell({ type: "post", connection, text }),
    troubled: (trouble) => tell({ type: "trouble", trouble }),
    crashed: fail,
  });
  const studying = new Set<string>();
  const study = async (connection: string, asked: string, record: ArrayBuffer) => {
    studying.add(connection);
    const { answers } = python.pyimport("tacit_phone.study");
    for (const text of answers(python.toPy(record), asked)) {
      tell({ type: "post", connection, text });
      await runtime.idle();
      if (!studying.has(connection)) break;
    }
  };
  addEventListener("message", ({ data: { connection, text, record } }: MessageEvent<ToWorker>) => {
    if (text === undefined) studying.delete(connection) || runtime.closed(connection);
    else if (record) study(connection, text, record);
    else runtime.receive(connection, text);
  });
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
