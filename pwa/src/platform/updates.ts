/** A new version is fetched in the background, and takes over only when it interrupts nothing. */

import { effect, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

const CHECK_EVERY_MS = 3_600_000;
const RELOAD_AT_MOST_EVERY_MS = 60_000;
const welcome = signal(0);
const waiting = signal<ServiceWorker | null>(null);
const replaced = signal(false);
let registered: Promise<ServiceWorkerRegistration | undefined> = Promise.resolve(undefined);

/** Says that the page may be reloaded for as long as this is drawn, and `when` holds. */
export function useWelcomeUpdate(when = true): void {
  useEffect(() => {
    if (!when) return;
    welcome.value++;
    return () => {
      welcome.value--;
    };
  }, [when]);
}

const check = async () => (await registered)?.update().catch(() => undefined);

export function watchForUpdates(): void {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  let controlled = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    replaced.value = controlled;
    controlled = true;
  });
  registered = workers.register("/sw.js").catch(() => undefined);
  registered.then((registration) => {
    if (!registration) return;
    const note = () => {
      waiting.value = registration.waiting;
      registration.installing?.addEventListener("statechange", note, { once: true });
    };
    registration.addEventListener("updatefound", note);
    note();
  });
  effect(() => {
    if (!welcome.value) return;
    if (replaced.value) location.reload();
    else waiting.value?.postMessage({ type: "SKIP_WAITING" });
  });
  setInterval(check, CHECK_EVERY_MS);
  document.addEventListener("visibilitychange", () => document.hidden || check());
}

/** For an app that the server no longer understands. */
export async function updateNow(): Promise<void> {
  await check();
  if (navigator.serviceWorker?.controller) return;
  // With no worker a reload is the update. One that did not help must not be repeated at once.
  if (performance.now() > RELOAD_AT_MOST_EVERY_MS || !history.state?.updated) {
    history.replaceState({ depth: 0, ...history.state, updated: true }, "");
    location.reload();
  }
}
