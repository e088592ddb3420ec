/** Keeps the list of this phone's tables fresh, and counts its turns on the app's icon. */

import { effect } from "@preact/signals";
import { openSocket } from "../net/socket";
import { checkPlaces } from "../net/survey";
import type { WorkerMessage } from "../push/stance";
import { page } from "../screens/lesson/address";
import { allPlaces, findPlace, hasClosed, tablesWaiting } from "../storage/places";
import { share } from "../storage/shared";
import { openSession } from "./sessions";

/** Each wait is twice the last, and then they end, so a page that is left open costs nothing. */
const FIRST_WAIT_MS = 30_000;
const LONGEST_WAIT_MS = 4 * 3_600_000;
let timer: ReturnType<typeof setTimeout> | undefined;

/** The table on the screen speaks for itself. Away from home, only games over days are asked for. */
function look(wait = FIRST_WAIT_MS): void {
  const atHome = page.peek() === "/";
  const places = Object.entries(allPlaces()).filter(
    ([code, place]) =>
      place.game && !hasClosed(place) && (atHome || (place.slow && !isShown(code))),
  );
  checkPlaces(openSocket, places, async (standings, ask) => {
    for (const { table, result_at } of standings) {
      const token = findPlace(table)?.token;
      if (!result_at || !token) continue;
      const { collectNews, isCollected } = await import("../screens/history/collect");
      if (!(await isCollected(table, result_at)))
        await collectNews(table, (body) => ask({ ...body, table, token }));
    }
  });
  clearTimeout(timer);
  if (wait < LONGEST_WAIT_MS) timer = setTimeout(look, wait, wait * 2);
}

const isShown = (code: string): boolean =>
  page.peek() === `/t/${code}` && !openSession("socket", code)?.resting;

export function watchTables(): void {
  look();
  let before = page.peek();
  page.subscribe((now) => {
    if (now === "/" && before !== now) look();
    before = now;
  });
  document.addEventListener("visibilitychange", () => document.hidden || look());
  addEventListener("online", () => look());
  navigator.serviceWorker?.addEventListener("message", ({ data }: MessageEvent<WorkerMessage>) => {
    if (data.type === "NOTICE") look();
  });
  effect(() => {
    const turns = tablesWaiting();
    share("turns", turns); // A notice counts on from these.
    // Most browsers have no badge, and the rest refuse one until the app is installed.
    navigator.setAppBadge?.(turns.length).catch(() => {});
  });
}
