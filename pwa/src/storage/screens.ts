/** The tokens with which this browser is a table's display. A seat there has another. */

import { item } from "./item";
import { findPlace, forgetPlace } from "./places";

const KEPT = 8;
const tokens = item<Record<string, string>>("screens", {});

export const screenToken = (code: string): string | undefined => tokens.fresh()[code];

export function keepScreen(code: string, token: string): void {
  if (screenToken(code) === token) return;
  const stored = tokens.change((old) =>
    Object.fromEntries([...Object.entries(old).slice(-KEPT), [code, token]]),
  );
  // Version 1.0 kept it among the seats.
  if (stored && findPlace(code)?.token === token) forgetPlace(code);
}
