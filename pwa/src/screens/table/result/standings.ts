/** A result in words. The phone, the television and the shared picture all take it from here. */

import { type Game, scoreInWords } from "../../../games/catalogue";
import type { Play, Standing, TableView } from "../../../games/game";
import type { Outcome } from "../../../generated/protocol";
import { t } from "../../../platform/language";
import { allNamed, who } from "../../../ui/words";

/** A game that is over. */
export interface Finished {
  game: Game;
  play: Play;
  table: TableView;
  outcome: Outcome;
}

export function verdictOf(play: Play, table: TableView, { winners, resigned }: Outcome): string {
  const own = !resigned && play.verdict?.(table);
  if (own) return own;
  if (!winners.length || table.seats.length === 1) return t("Game over");
  if (winners.length > 2) return t("{count} share the win", { count: winners.length });
  return winners.length > 1
    ? t("{names} win", { names: allNamed(table, winners) })
    : t("{who, select, you {You win} other {{who} wins}}", { who: who(table, winners[0] ?? 0) });
}

/** Best first. A game's own tell of its natural end, which a resignation overrules. */
export function standingsOf({ game, play, table, outcome }: Finished): Standing[] {
  const { winners, scores, resigned } = outcome;
  if (play.standings && !resigned) return play.standings(table);
  const rank = (seat: number) =>
    resigned?.includes(seat) ? -1 : (scores?.[seat] ?? Number(winners.includes(seat)));
  const inWords = (seat: number) => {
    if (resigned?.includes(seat)) return t("Resigned");
    return scores ? scoreInWords(game, rank(seat)) : winners.includes(seat) ? t("Winner") : "";
  };
  return [...table.seats.keys()]
    .sort((a, b) => rank(b) - rank(a))
    .map((seat) => ({ seat, words: inWords(seat) }));
}
