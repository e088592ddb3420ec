/** The time zone that a deck was played in, since its result may be collected in another. */

import type { Update } from "../generated/protocol";
import { item } from "./item";

const KEPT = 20;
const zones = item<Record<string, number>>("zones", {});

/** The minutes by which this phone's clock is ahead of UTC. */
export const offsetHere = (when: number): number => 0 - new Date(when).getTimezoneOffset();

export function noteZone({ table, match }: Update): void {
  if (!match?.deck || match.outcome) return;
  const [id, offset] = [`${table}/${match.number}`, offsetHere(Date.now())];
  if (zones.current.peek()[id] !== offset)
    zones.change((old) => ({
      ...Object.fromEntries(Object.entries(old).slice(-KEPT)),
      [id]: offset,
    }));
}

/** For the result of this id. */
export function offsetOf(id: string, ended: number): number {
  const noted = zones.fresh()[id];
  return typeof noted === "number" ? noted : offsetHere(ended);
}
