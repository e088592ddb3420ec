/** When the engine is fetched, and how far that has got. */

import { signal } from "@preact/signals";
import { engineRemoved } from "../storage/items";
import { ENGINE_BYTES, engineWanted, fetchEngine, forgetEngine, missingBytes } from "./files";
import { troubleOf } from "./trouble";

export type Stage =
  "checking" | "impossible" | "absent" | "fetching" | "interrupted" | "full" | "ready";

const KEPT_WITHIN_MS = 30_000;
const RETRY_MS = [1000, 3000, 10_000, 30_000];

/** `left` is the bytes still to fetch. */
export const download = signal<{ stage: Stage; left: number }>({
  stage: "checking",
  left: ENGINE_BYTES,
});
let failures = 0;
let retry: ReturnType<typeof setTimeout> | undefined;

const stage = (): Stage => download.peek().stage;

function enter(stage: Stage, left = download.peek().left): void {
  download.value = { stage, left };
}

/** Looks afresh, since another tab can fetch the engine and the browser can evict it. */
export async function engineIsThere(): Promise<boolean> {
  try {
    // Plain http has neither of these, and `make dev` builds no engine.
    if (!navigator.serviceWorker || !self.DecompressionStream || import.meta.env.DEV)
      throw new Error("unsupported");
    const left = await missingBytes();
    if (!left) enter("ready", 0);
    else if (["checking", "ready"].includes(stage())) enter("absent", left);
    return !left;
  } catch {
    enter("impossible");
    return false;
  }
}

export async function makeAvailable(): Promise<void> {
  if (stage() === "fetching") return;
  clearTimeout(retry);
  if (engineRemoved.current.peek()) engineRemoved.set(false);
  enter("fetching");
  try {
    const registration = await keepApp();
    await fetchEngine((left) => enter("fetching", left));
    // An update that arrived before the engine was wanted has come without its own.
    (registration.installing ?? registration.waiting)?.postMessage({ type: "MATCH_ENGINE" });
    navigator.storage?.persist?.().catch(() => {});
    failures = 0;
    enter("ready", 0);
  } catch (error) {
    if (troubleOf(error) === "full") {
      // Part of an engine is of no use, and would take the room that updates need.
      await forgetEngine();
      return enter("full", ENGINE_BYTES);
    }
    enter("interrupted", await missingBytes().catch(() => ENGINE_BYTES));
    retry = setTimeout(makeAvailable, RETRY_MS[failures++] ?? 60_000);
  }
}

/** Saves are kept. An engine that is running goes on until its page is closed. */
export async function removeEngine(): Promise<void> {
  engineRemoved.set(true);
  await forgetEngine();
  enter("absent", ENGINE_BYTES);
}

/** Without its service worker, the app itself would not open offline. */
async function keepApp(): Promise<ServiceWorkerRegistration> {
  const workers = navigator.serviceWorker;
  if (!(await workers.getRegistration())?.active) await workers.register("/sw.js");
  const late = new Promise<never>((_, reject) => setTimeout(reject, KEPT_WITHIN_MS));
  return Promise.race([workers.ready, late]);
}

/** Finishes a download that was begun, and begins one for an installed app. */
export async function fetchInBackground(): Promise<void> {
  const phone = navigator as { standalone?: boolean; connection?: { saveData?: boolean } };
  const consider = async (installed: boolean) => {
    if ((await engineIsThere()) || stage() === "impossible" || engineRemoved.current.peek()) return;
    if ((installed && !phone.connection?.saveData) || (await engineWanted())) await makeAvailable();
  };
  addEventListener("appinstalled", () => consider(true));
  addEventListener("online", () => stage() === "interrupted" && makeAvailable());
  await consider(Boolean(phone.standalone) || matchMedia("(display-mode: standalone)").matches);
}
