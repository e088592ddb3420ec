/** A browser has one subscription for all its tables. This keeps each table's copy up to date. */

import type { Ticket } from "../../generated/protocol";
import { subscribeAt } from "../../net/subscribing";
import { endpointsGiven } from "../../storage/items";
import { allPlaces, hasClosed } from "../../storage/places";
import { share } from "../../storage/shared";
import { page } from "../lesson/address";
import { permitted, subscription } from "./subscription";

const KEPT = 40;

const seatOf = (token: string): string => token.slice(0, 12);
export const givenTo = (token: string): string | undefined =>
  endpointsGiven.current.value[seatOf(token)];

/** The oldest makes room, but never a seat that still wants notices. */
export function noteGiven(token: string, endpoint: string): void {
  const inUse = notified().map((seat) => seatOf(seat.token));
  endpointsGiven.change(({ [seatOf(token)]: _, ...others }) =>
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
  endpointsGiven.fresh();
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
