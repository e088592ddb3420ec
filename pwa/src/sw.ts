/** The service worker. It takes over only with its screens and, if one is wanted, their engine. */

/// <reference lib="webworker" />

import { createHandlerBoundToURL, precacheAndRoute } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";
import { dropOtherEngines, engineWanted, fetchEngine, keptFile } from "./engine/files";
import { subscribeAt } from "./net/subscribing";
import { subscribe } from "./push/browser";
import { followTap } from "./push/tap";
import { showNotice } from "./push/worker";
import { shared } from "./storage/shared";

declare const self: ServiceWorkerGlobalScope;

precacheAndRoute(self.__WB_MANIFEST);
// As on the server: a table's link is the page, whatever was pasted after it.
const FILE = /^(?!\/(t|tv|local|deck|pack)\/).*\.\w+$/i;
registerRoute(new NavigationRoute(createHandlerBoundToURL("index.html"), { denylist: [FILE] }));
registerRoute(
  ({ url }) => url.pathname.startsWith("/engine/") && !url.pathname.endsWith(".gz"),
  async ({ url }) => (await keptFile(url.pathname)) ?? Response.error(),
);

async function matchEngine(): Promise<void> {
  if (await engineWanted()) await fetchEngine();
}

/** With no notices, nothing would bring the player back to the app to renew them. */
async function resubscribe(): Promise<void> {
  const seats = await shared("notified");
  if (seats?.length) await subscribeAt(seats, await subscribe(self.registration));
}

const ORDERS: Record<string, () => Promise<void>> = {
  SKIP_WAITING: () => matchEngine().then(() => self.skipWaiting()),
  MATCH_ENGINE: matchEngine,
  CLAIM: () => self.clients.claim(),
};

// A failure here fails the update, so the old version stays whole until the next try.
self.addEventListener("install", (event) => event.waitUntil(matchEngine()));
self.addEventListener("activate", (event) =>
  event.waitUntil(Promise.all([self.clients.claim(), dropOtherEngines()])),
);
self.addEventListener("message", (event) => {
  const order = ORDERS[event.data?.type];
  if (order) event.waitUntil(order());
});
self.addEventListener("push", (event) => event.waitUntil(showNotice(event.data)));
self.addEventListener("notificationclick", (event) =>
  event.waitUntil(followTap(event.notification)),
);
self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(resubscribe()));
