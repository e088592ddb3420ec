/**
 * The service worker's part in a tap on a notice. It picks a window, and `app/taps.ts` decides there.
 *
 * A window's `url` is only where it was loaded, so each is asked. One that iOS has killed is listed
 * but hears nothing, and may come back at the first page, so the tap is also stored for it to find.
 */

/// <reference lib="webworker" />

import { share } from "../storage/shared";
import { STANCES, type Stance, type WorkerMessage } from "./stance";

declare const self: ServiceWorkerGlobalScope;

const ANSWER_WITHIN_MS = 400;

export async function followTap(notification: Notification): Promise<void> {
  notification.close();
  const table = notification.tag;
  const tapped = { table, at: Date.now() };
  if (table) await share("tapped", tapped);
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const stances = await Promise.all(windows.map((window) => stanceOf(window, table)));
  const best = STANCES.find((stance) => stance !== "display" && stances.includes(stance));
  const chosen = best && windows[stances.indexOf(best)];
  if (!(await chosen?.focus().catch(() => false)))
    await self.clients.openWindow(table ? `/t/${table}` : "/");
  else if (table) chosen?.postMessage({ type: "TAPPED", tapped } satisfies WorkerMessage);
}

function stanceOf(window: WindowClient, table: string): Promise<Stance> {
  const { port1, port2 } = new MessageChannel();
  window.postMessage({ type: "STANCE", table } satisfies WorkerMessage, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(resolve, ANSWER_WITHIN_MS, "asleep");
  });
}
