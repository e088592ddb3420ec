/** This phone's part in each recent deal for play with no signal, by its code. Newest first. */

import { item } from "./item";
import { mended } from "./mend";

export interface Part {
  seat: number;
  /** It has shown a hand, so its seat can never change. */
  shown: boolean;
  /** It was finished or left. */
  over: boolean;
  /** When it last changed. */
  at: number;
  /** The game's own, which checks them. */
  steps: unknown[];
}

const KEPT = 50;
const MODEL = { seat: 0, shown: true, over: false, at: 0 };

/** A part is worth keeping for as long as it has its seat. In doubt, that is held. */
const mend = (parts: object): Record<string, Part> =>
  Object.fromEntries(
    Object.entries(parts).flatMap(([code, found]) => {
      const part = mended(found, MODEL);
      if (!part?.seat || part.seat < 1 || part.seat % 1) return [];
      const steps = Array.isArray(found.steps) ? found.steps : [];
      return [[code, { ...MODEL, ...part, steps }]];
    }),
  );

export const packs = item("packs", {}, [], mend);

function revise(code: string, next: (old: Part | undefined) => Part | undefined): void {
  const at = Date.now();
  packs.change((all) => {
    const { [code]: old, ...others } = all;
    const part = next(old);
    if (!part) return all;
    return Object.fromEntries([[code, { ...part, at }], ...Object.entries(others)].slice(0, KEPT));
  });
}

/** Does nothing once this phone, in any tab, has shown the hand of one of this deal's seats. */
export const takeSeat = (
  { code, seats }: { code: string; seats: number },
  seat: number,
  steps?: unknown[],
): void =>
  revise(code, (old) =>
    old?.shown && old.seat <= seats
      ? old
      : { ...MODEL, seat, shown: false, steps: steps ?? old?.steps ?? [] },
  );

export const keepPart = (code: string, change: Partial<Omit<Part, "seat">>): void =>
  revise(code, (old) => old && { ...old, ...change, shown: old.shown || Boolean(change.shown) });

/** The newest deal's code, if it is unfinished and was touched in the last `ms`. */
export function packInPlay(ms: number): string | undefined {
  const [code, part] = Object.entries(packs.current.value)[0] ?? [];
  return part && !part.over && Date.now() - part.at < ms ? code : undefined;
}
