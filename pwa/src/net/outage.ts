/** Why sockets are failing. A browser never says, so the site is asked how it is. */

import { signal } from "@preact/signals";

/** The host has closed it at its monthly limit; or the site answers and its socket does not. */
export type Outage = "resting" | "blocked";

/** Null while sockets work, and when nothing at all can be reached. */
export const outage = signal<Outage | null>(null);

const FAILURES_TO_BLAME_THE_NETWORK = 2;
const ASK_AGAIN_MS = 60_000;
let spell = { failures: 0, asked: 0 };

export function socketWorked(): void {
  spell = { failures: 0, asked: 0 };
  outage.value = null;
}

export async function socketFailed(): Promise<void> {
  const during = spell;
  // Each request adds to the bill that a rest is there to hold down.
  if (outage.peek() && Date.now() - during.asked < ASK_AGAIN_MS) return;
  during.asked = Date.now();
  const site = await askSite();
  if (during !== spell) return;
  during.failures = site === "up" ? during.failures + 1 : 0;
  // A resting host may go on to close its site too.
  if (site === "resting" || (site === "down" && outage.peek() === "resting"))
    outage.value = "resting";
  else outage.value = during.failures >= FAILURES_TO_BLAME_THE_NETWORK ? "blocked" : null;
}

async function askSite(): Promise<"up" | "resting" | "down"> {
  try {
    const response = await fetch("/status.json", { signal: AbortSignal.timeout(6000) });
    if (response.status === 404) return "up"; // It has never rested.
    if (!response.ok) return "down";
    return (await response.json()).resting ? "resting" : "up";
  } catch {
    return "down";
  }
}
