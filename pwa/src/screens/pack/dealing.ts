import type { Game } from "../../games/catalogue";
import { packs, takeSeat } from "../../storage/packs";
import { go } from "../../ui/history";
import { newCode } from "./code";

export const DEALER = 1;

/** A deal's page takes the place of the one that led to it, so Back does not deal again. */
export const openDeal = (code: string): void => go(`/pack/${code}`, { replace: true });

export function deal(game: Game, seats: number, mode: string, steps?: unknown[]): void {
  let code: string;
  do code = newCode(game, seats, mode);
  while (code in packs.fresh());
  takeSeat({ code, seats }, DEALER, steps);
  openDeal(code);
}
