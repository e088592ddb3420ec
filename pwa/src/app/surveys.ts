/** Keeps the list of this phone's tables fresh, and counts its turns on the app's icon. */

import { effect } from "@preact/signals";
import { errand } from "../net/link";
import { openSocket } from "../net/socket";
import { survey } from "../net/survey";
import { page } from "../screens/lesson/address";
import { allPlaces, findPlace, hasClosed, tablesWaiting } from "../storage/places";
import { isNoted } from "../storage/results";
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
  if (places.length)
    errand(openSocket, async (ask) => {
      for (const { table, result_at } of await survey(ask, places)) {
        const token = findPlace(table)?.token;
        if (!result_at || !token || isNoted(table, result_at)) continue;
        const { collectNews } = await import("../screens/history/collect");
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
  effect(() => {
    const turns = tablesWaiting();
    share("turns", turns); // A notice counts on from these.
    // Most browsers have no badge, and the rest refuse one until the app is installed.
    navigator.setAppBadge?.(turns.length).catch(() => {});
  });
}
