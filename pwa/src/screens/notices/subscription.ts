/** The browser's side of notices: its permission, and its subscription to a push service. */

import { inIosBrowser } from "../../platform/ios";

/** Why there can be no notices here. */
export type Obstacle = "install" | "insecure" | "unsupported" | "denied" | "unreachable";

const PATIENCE_MS = 20_000;

export function obstacle(): Obstacle | undefined {
  if (!isSecureContext) return "insecure";
  if (!(window.PushManager && window.Notification && navigator.serviceWorker))
    return inIosBrowser() ? "install" : "unsupported";
  return Notification.permission === "denied" ? "denied" : undefined;
}

export const permitted = (): boolean => !obstacle() && Notification.permission === "granted";

/** Must be called in a tap. */
export const askPermission = async (): Promise<Obstacle | undefined> =>
  obstacle() ?? ((await Notification.requestPermission()) === "granted" ? undefined : "denied");

/** The fields of the command `subscribe`. `dead` is an endpoint that is known to be gone. */
export function subscription(dead?: string) {
  const late = new Promise<never>((_, fail) => setTimeout(fail, PATIENCE_MS));
  return Promise.race([subscribe(dead), late]).catch(() => undefined);
}

async function subscribe(dead: string | undefined) {
  const { key }: { key: string } = await (await fetch("/push.json")).json();
  const bytes = atob(key.replaceAll("-", "+").replaceAll("_", "/"));
  const applicationServerKey = Uint8Array.from(bytes, (byte) => byte.charCodeAt(0));
  const { pushManager } = await navigator.serviceWorker.ready;
  const old = await pushManager.getSubscription();
  const oldKey = new Uint8Array(old?.options.applicationServerKey ?? new ArrayBuffer(0));
  if (old?.endpoint === dead || oldKey.join() !== applicationServerKey.join())
    await old?.unsubscribe();
  const made = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  const { p256dh = "", auth = "" } = made.toJSON().keys ?? {};
  return { endpoint: made.endpoint, p256dh, auth };
}

export async function clearNotices(table: string): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration();
  for (const shown of (await registration?.getNotifications({ tag: table })) ?? []) shown.close();
}
