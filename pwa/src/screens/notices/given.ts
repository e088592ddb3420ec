/** A browser has one subscription for all its tables. This keeps each table's copy up to date. */

import type { Ticket } from "../../generated/protocol";
import { allPlaces, hasClosed } from "../../net/places";
import { subscribeAt } from "../../net/subscribing";
import { share } from "../../platform/shared";
import { stored } from "../../platform/storage";
import { page } from "../lesson/address";
import { permitted, subscription } from "./subscription";

const KEPT = 40;
/** For each recent seat, the endpoint that its table was given, or "" if notices were declined. */
const given = stored<Record<string, string>>("notices-given", {});

const seatOf = (token: string): string => token.slice(0, 12);
export const givenTo = (token: string): string | undefined => given.current.value[seatOf(token)];

/** The oldest makes room, but never a seat that still wants notices. */
export function noteGiven(token: string, endpoint: string): void {
  const inUse = notified().map((seat) => seatOf(seat.token));
  given.change(({ [seatOf(token)]: _, ...others }) =>
    Object.fromEntries([
      ...Object.entries(others).filter(
        ([seat], index, all) => index >= all.length - KEPT || inUse.includes(seat),
      ),
      [seatOf(token), endpoint],
    ]),
  );
  share("notified", notified());
}

function notified(): Ticket[] {
  given.change((fresh) => fresh); // Another tab may have changed it.
  return Object.entries(allPlaces())
    .filter(([, place]) => place.game && !hasClosed(place) && givenTo(place.token))
    .map(([table, { token }]) => ({ table, token }));
}

/** Passes it to the tables that have an older one. The table on the screen sees to itself. */
export async function spreadSubscription(): Promise<void> {
  if (!permitted()) return;
  await share("notified", notified());
  const others = () => notified().filter(({ table }) => page.peek() !== `/t/${table}`);
  await navigator.locks.request("tacit.spreading", async () => {
    const current = others().length > 0 && (await subscription());
    if (!current) return;
    const behind = others().filter(({ token }) => givenTo(token) !== current.endpoint);
    if (behind.length)
      for (const { token } of await subscribeAt(behind, current))
        noteGiven(token, current.endpoint);
  });
}

export function watchSubscription(): void {
  spreadSubscription();
  document.addEventListener("visibilitychange", () => document.hidden || spreadSubscription());
  addEventListener("online", spreadSubscription);
}
