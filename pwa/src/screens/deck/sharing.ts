/** What is shared of a game on a deck. It gives none of the cards away. */

import { type Game, scoreInWords } from "../../games/catalogue";
import { linkTo } from "../../net/config";
import { t } from "../../platform/language";
import { isLate } from "../../storage/days";
import { parOf } from "../../storage/pars";
import { findRecord } from "../../storage/records";
import { keyOf, type Result, results } from "../../storage/results";
import { dayInWords, deckPage, firstOn, isDay, streakAt, streakInWords } from "./daily";
import { medalInWords, medalOf } from "./medals";

const MEDAL_EMOJI = { bronze: "🥉", silver: "🥈", gold: "🥇" };
/** From the lowest row. */
const SQUARES = [..."🟦🟩🟨🟧🟥🟪"];

/** No rows if the record was not kept, or came damaged from a file. */
async function patternOf(game: Game, result: Result): Promise<string[]> {
  try {
    const [play, record] = await Promise.all([game.play(), findRecord(keyOf(result))]);
    const rows = play.pattern?.(await new Response(record).json(), result.seat ?? 0) ?? [];
    return rows.map((count, row) => SQUARES[row % SQUARES.length]?.repeat(count) ?? "").reverse();
  } catch {
    return [];
  }
}

/** Of the first game on that deck, since that is the one that counts. */
export async function deckInWords(game: Game, result: Result, deck = result.deck ?? "") {
  const first = firstOn(results.current.value, game.id, deck) ?? result;
  const [{ score, hinted }, days, par] = [first, streakAt(first), parOf(game.id, deck)];
  const medal = medalOf(first, par);
  const line = (...parts: unknown[]) => parts.filter(Boolean).join(" · ");
  return [
    isDay(deck)
      ? t("{game}, the deck of {day}", { game: game.name, day: dayInWords(deck) })
      : t("Try my deck of {game}", { game: game.name }),
    line(
      medal && `${MEDAL_EMOJI[medal]} ${medalInWords(medal)}`,
      scoreInWords(game, score ?? 0),
      par !== undefined && t("par {par}", { par }),
    ),
    ...(score === undefined ? [] : await patternOf(game, first)),
    line(
      hinted && t("with hints"),
      isLate(first) && t("played late"),
      days > 1 && streakInWords(days),
    ),
    linkTo(deckPage(game, deck)),
  ]
    .filter(Boolean)
    .join("\n");
}
