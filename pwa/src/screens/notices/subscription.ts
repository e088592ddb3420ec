/** The browser's side of notices: its permission, and its subscription to a push service. */

import { inIosBrowser } from "../../platform/ios";
import { closeNotices, type Subscription, subscribe } from "../../push/browser";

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

/** `dead` is an endpoint that is known to be gone. One at a time, or each might undo the other's. */
export async function subscription(dead?: string): Promise<Subscription | undefined> {
  const made = navigator.locks.request("tacit.subscription", () => {
    const late = new Promise<never>((_, fail) => setTimeout(fail, PATIENCE_MS));
    return Promise.race([navigator.serviceWorker.ready.then((own) => subscribe(own, dead)), late]);
  });
  return made.catch(() => undefined);
}

export async function clearNotices(table: string): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration();
  if (registration) await closeNotices(registration, table);
}
