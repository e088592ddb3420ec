/**
 * The engine's files on this phone. Used by the page and by the service worker.
 *
 * A file enters the cache only whole, and with the hash that this build names. The engine is there
 * when all of its files are: there is no flag that could say otherwise.
 */

import { hex } from "../platform/ids";

export interface EngineFile {
  /** Where the service worker serves it. The server has it gzipped, with `.gz` added. */
  path: string;
  /** Gzipped. */
  bytes: number;
  /** Of the file itself. */
  sha256: string;
}

/** By name. Written into each build by `pwa/engine.ts`. */
declare const ENGINE_FILES: Record<string, EngineFile>;

const cacheName = "tacit-engine";
const STALLED_MS = 20_000;
const TYPES: Record<string, string> = { mjs: "text/javascript", wasm: "application/wasm" };
const BY_NAME = ENGINE_FILES;
const FILES = Object.values(BY_NAME);

const sizeOf = (files: EngineFile[]): number => files.reduce((sum, file) => sum + file.bytes, 0);
export const ENGINE_BYTES = sizeOf(FILES);

export const pathOf = (name: string): string => BY_NAME[name]?.path ?? "";

export const keptFile = (path: string): Promise<Response | undefined> =>
  caches.match(path, { cacheName });

/** True from the moment that a download first begins. */
export const engineWanted = (): Promise<boolean> => caches.has(cacheName);

export const forgetEngine = (): Promise<boolean> => caches.delete(cacheName);

async function missingFiles(): Promise<EngineFile[]> {
  const kept = await Promise.all(FILES.map(({ path }) => keptFile(path)));
  return FILES.filter((_, index) => !kept[index]);
}

export const missingBytes = async (): Promise<number> => sizeOf(await missingFiles());

/** Fetches whatever is missing. `progress` is told how many bytes are still to come. */
export async function fetchEngine(progress: (left: number) => void = () => {}): Promise<void> {
  // In turn, so that two tabs, or a tab and an update, do not both fetch the same file.
  await navigator.locks.request(cacheName, () => fetchMissing(progress));
}

async function fetchMissing(progress: (left: number) => void): Promise<void> {
  const cache = await caches.open(cacheName);
  const missing = await missingFiles();
  let left = sizeOf(missing);
  for (const file of missing) {
    const content = await fetchFile(file, (bytes) => {
      left = Math.max(0, left - bytes);
      progress(left);
    });
    const type = TYPES[file.path.split(".").pop() ?? ""] ?? "application/octet-stream";
    await cache.put(file.path, new Response(content, { headers: { "Content-Type": type } }));
  }
}

async function fetchFile(file: EngineFile, arrived: (bytes: number) => void): Promise<ArrayBuffer> {
  const abort = new AbortController();
  const watch = () => setTimeout(() => abort.abort(), STALLED_MS);
  let stalled = watch();
  try {
    const response = await fetch(`${file.path}.gz`, { cache: "no-store", signal: abort.signal });
    if (!response.ok || !response.body) throw new Error(`${file.path}: HTTP ${response.status}`);
    const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
      transform(chunk, out) {
        clearTimeout(stalled);
        stalled = watch();
        arrived(chunk.length);
        out.enqueue(chunk);
      },
    });
    const unzipped = response.body
      .pipeThrough(counter)
      .pipeThrough(new DecompressionStream("gzip"));
    const content = await new Response(unzipped).arrayBuffer();
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
    if (hex(digest) !== file.sha256) throw new Error(`${file.path} is not the file expected`);
    return content;
  } finally {
    clearTimeout(stalled);
  }
}

export async function dropOtherEngines(): Promise<void> {
  if (!(await engineWanted())) return;
  const cache = await caches.open(cacheName);
  for (const request of await cache.keys()) {
    if (!FILES.some(({ path }) => request.url.endsWith(path))) await cache.delete(request);
  }
}
