/** The browser's subscription and its notifications, for a page and the service worker alike. */

import type { Subscribe } from "../generated/protocol";

export type Subscription = Pick<Subscribe, "endpoint" | "p256dh" | "auth">;

/** The one that the browser has, unless that is for another key, or its endpoint is `dead`. */
export async function subscribe(
  { pushManager }: ServiceWorkerRegistration,
  dead?: string,
): Promise<Subscription> {
  const { key }: { key: string } = await (await fetch("/push.json")).json();
  const bytes = atob(key.replaceAll("-", "+").replaceAll("_", "/"));
  const applicationServerKey = Uint8Array.from(bytes, (byte) => byte.charCodeAt(0));
  const old = await pushManager.getSubscription();
  const oldKey = new Uint8Array(old?.options.applicationServerKey ?? new ArrayBuffer(0));
  if (old?.endpoint === dead || oldKey.join() !== applicationServerKey.join())
    await old?.unsubscribe();
  const made = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  const { p256dh = "", auth = "" } = made.toJSON().keys ?? {};
  return { endpoint: made.endpoint, p256dh, auth };
}

export async function closeNotices(registration: ServiceWorkerRegistration, table: string) {
  for (const shown of await registration.getNotifications({ tag: table })) shown.close();
}
