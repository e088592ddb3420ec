// @ts-check
import { setTimeout as sleep } from "node:timers/promises";

export { sleep };

/** @param {() => unknown} condition */
export async function until(condition) {
  const deadline = Date.now() + 120_000;
  while (!condition()) {
    if (Date.now() > deadline) throw new Error(`never happened: ${condition}`);
    await sleep(5);
  }
}

/**
 * @param {number[]} values
 * @param {number} share
 */
export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

/**
 * Four clients at level 8 of The Mind, on either server.
 * @typedef {object} Table
 * @property {() => Promise<number>} play Play the lowest card; the ms until all four have it.
 * @property {() => number[]} updateBytes What each has been sent in updates so far, framing included.
 * @property {() => void} close Throws if a life was lost.
 */
