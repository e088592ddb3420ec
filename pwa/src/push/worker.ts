/** The service worker's part in notices: showing one, counting it, and opening its table. */

/// <reference lib="webworker" />

import { share, shared } from "../platform/shared";
import { type Notice, word } from "./words";

declare const self: ServiceWorkerGlobalScope;

/** Pushes that waited for the phone come together, and each must count on from the last. */
let counted: Promise<unknown> = Promise.resolve();

function read(data: PushMessageData | null): Notice | undefined {
  try {
    const notice = data?.json();
    return /^[A-Z]{5}$/.test(notice.table) ? { ...notice, others: [...notice.others] } : undefined;
  } catch {
    return undefined;
  }
}

export async function showNotice(data: PushMessageData | null): Promise<void> {
  const notice = read(data);
  if (notice) counted = counted.then(() => count(notice)).catch(() => {});
  const { title, ...words } = word(notice, (await shared("language")) ?? "");
  // A table's notice takes the place of its last, and still sounds.
  const tagged = notice && { tag: notice.table, renotify: true };
  await self.registration.showNotification(title, { ...words, ...tagged, icon: "/icons/192.png" });
  await counted;
}

async function count({ kind, table, waits }: Notice): Promise<void> {
  const turns = new Set(await shared("turns"));
  if (waits || kind === "turn") turns.add(table);
  else if (kind !== "nudge") turns.delete(table);
  await share("turns", [...turns]);
  await navigator.setAppBadge?.(turns.size);
}

/** A window that is in the middle of something else is left to it. */
export async function openTable(notification: Notification): Promise<void> {
  notification.close();
  const path = notification.tag ? `/t/${notification.tag}` : "/";
  const windows = await self.clients.matchAll({ type: "window" });
  const at = (wanted: string) => windows.find(({ url }) => new URL(url).pathname === wanted);
  const [there, home] = [at(path), at("/")];
  if (there) await there.focus();
  else if (home) await Promise.allSettled([home.focus(), home.navigate(path)]);
  else await self.clients.openWindow(path);
}
