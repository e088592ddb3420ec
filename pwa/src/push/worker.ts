/** The service worker's part in notices: showing one, counting it, and telling open pages. */

/// <reference lib="webworker" />

import { share, shared } from "../storage/shared";
import { closeNotices } from "./browser";
import type { WorkerMessage } from "./stance";
import { type Notice, word } from "./words";

declare const self: ServiceWorkerGlobalScope;

/** Pushes that waited for the phone come together, and each must follow on from the last. */
let last: Promise<unknown> = Promise.resolve();

function read(data: PushMessageData | null): Notice | undefined {
  try {
    const notice = data?.json();
    return /^[A-Z]{5}$/.test(notice.table) ? { ...notice, others: [...notice.others] } : undefined;
  } catch {
    return undefined;
  }
}

export function showNotice(data: PushMessageData | null): Promise<unknown> {
  const notice = read(data);
  last = last
    .then(() => Promise.allSettled([show(notice), notice && count(notice)]))
    .then(tellPages)
    .catch(() => {});
  return last;
}

async function tellPages(): Promise<void> {
  for (const page of await self.clients.matchAll({ type: "window", includeUncontrolled: true }))
    page.postMessage({ type: "NOTICE" } satisfies WorkerMessage);
}

async function show(notice: Notice | undefined): Promise<void> {
  const { title, ...words } = word(notice, (await shared("language")) ?? "");
  // A table's notice takes the place of its last, and still sounds. Safari ignores the tag.
  if (notice) await closeNotices(self.registration, notice.table).catch(() => {});
  const tagged = notice && { tag: notice.table, renotify: true };
  await self.registration.showNotification(title, { ...words, ...tagged, icon: "/icons/192.png" });
}

async function count({ kind, table, waits }: Notice): Promise<void> {
  const turns = new Set(await shared("turns"));
  if (waits || kind === "turn") turns.add(table);
  else if (kind !== "nudge") turns.delete(table);
  await share("turns", [...turns]);
  await navigator.setAppBadge?.(turns.size);
}
