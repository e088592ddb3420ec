/** A new version is fetched in the background, and takes over only when it interrupts nothing. */

import { effect, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Workbox } from "workbox-window";

const CHECK_EVERY_MS = 3_600_000;
const RELOAD_AT_MOST_EVERY_MS = 60_000;
const welcome = signal(0);
/** A new version is installed; and it has taken over, from this tab or from another. */
const waiting = signal(false);
const replaced = signal(false);
let workbox: Promise<Workbox | undefined> = Promise.resolve(undefined);
let controlled = Boolean(navigator.serviceWorker?.controller);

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

const check = async () => (await workbox)?.update().catch(() => undefined);

async function register(): Promise<Workbox> {
  const { Workbox } = await import("workbox-window");
  const watcher = new Workbox("/sw.js");
  watcher.addEventListener("waiting", () => {
    waiting.value = true;
  });
  // A Workbox follows only one update. If that one fails or is superseded, it takes another.
  watcher.addEventListener("redundant", watch);
  await watcher.register({ immediate: true });
  return watcher;
}

function watch(): void {
  waiting.value = false;
  workbox = register().catch(() => undefined);
}

export function watchForUpdates(): void {
  if (!navigator.serviceWorker || import.meta.env.DEV) return;
  // Workbox would also report the first worker's arrival, which replaces nothing.
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    replaced.value = controlled;
    controlled = true;
  });
  watch();
  effect(() => {
    if (!welcome.value) return;
    if (replaced.value) location.reload();
    else if (waiting.value) workbox.then((watcher) => watcher?.messageSkipWaiting());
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
