/** The pars that this phone has learned. Any that it lacks can be asked for again. */

import { item } from "./item";

export const KEPT = 2000;
const isPar = (par: unknown): par is number => Number.isInteger(par) && (par as number) >= 0;

const pars = item<Record<string, number>>("pars", {}, [], (all) =>
  Object.fromEntries(Object.entries(all).filter(([, par]) => isPar(par))),
);

export const parOf = (game: string, day: string): number | undefined =>
  pars.current.value[`${game}/${day}`];

/** Those that were learned longest ago make room. */
export function keepPar(game: string, day: string, par: number): void {
  pars.change((old) =>
    Object.fromEntries([...Object.entries(old), [`${game}/${day}`, par]].slice(-KEPT)),
  );
}
