/** What the table offers this phone. A control is drawn only for a command that is among them. */

import { useEffect, useState } from "preact/hooks";
import type { Offer, Update } from "../../generated/protocol";
import type { At } from "./at";

type Field = Exclude<keyof Offer, "type" | "opens">;
/** A command, with just the fields that an offer of it lists. */
export type Wish = { type: string } & { [F in Field]?: NonNullable<Offer[F]>[number] };
export type May = (wish: Wish) => boolean;

/** The phone's reading of the server's clock may be ahead, and an early command is refused. */
const CLOCK_ERROR_MS = 250;
const LONGEST_TIMER_MS = 3_600_000;

/** Open now or not. */
export const offerOf = ({ offers = [] }: Update, { type, ...fields }: Wish): Offer | undefined =>
  offers.find(
    ({ type: offered, opens: _, ...lists }) =>
      offered === type &&
      Object.keys(lists).length === Object.keys(fields).length &&
      Object.entries(fields).every(([field, value]) =>
        (lists[field as Field] as unknown[] | undefined)?.includes(value),
      ),
  );

/** Tells whether a command can be sent now. The caller is drawn again as each offer opens. */
export function useMay({ session, update }: At): May {
  const [ticks, tick] = useState(0);
  const now = session.clock.at() - CLOCK_ERROR_MS;
  const next = Math.min(
    ...(update.offers ?? []).flatMap(({ opens = 0 }) => (opens > now ? opens : [])),
  );
  useEffect(() => {
    const timer = setTimeout(tick, Math.min(next - now, LONGEST_TIMER_MS), ticks + 1);
    return () => clearTimeout(timer);
  }, [next, ticks]);
  return (wish) => {
    const offer = offerOf(update, wish);
    return Boolean(offer) && (offer?.opens ?? 0) <= now;
  };
}
