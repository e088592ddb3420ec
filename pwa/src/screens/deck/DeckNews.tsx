import { type Game, scoreInWords } from "../../games/catalogue";
import { linkTo } from "../../net/config";
import { t } from "../../platform/language";
import { type Result, results } from "../../storage/results";
import { Button } from "../../ui/controls";
import { share } from "../shared/share";
import { dayInWords, firstOn, isDay, streakAt } from "./daily";

export const deckPage = (game: Game, deck: string): string => `/deck/${game.id}/${deck}`;

export const streakInWords = (days: number): string =>
  t("{days, plural, one {# day} other {# days}} in a row", { days });

/** A score and the link to its deck. It gives none of the cards away. */
export function deckInWords(game: Game, result: Result): string {
  const { deck = "" } = result;
  const all = results.current.value;
  const first = firstOn(all, game.id, deck) ?? result;
  const [{ score = 0, hinted }, days] = [first, streakAt(first)];
  return [
    isDay(deck)
      ? t("{game}, the deck of {day}", { game: game.name, day: dayInWords(deck) })
      : t("Try my deck of {game}", { game: game.name }),
    [scoreInWords(game, score), hinted && t("with hints"), days > 1 && streakInWords(days)]
      .filter(Boolean)
      .join(" · "),
    linkTo(deckPage(game, deck)),
  ].join("\n");
}

/** As that game left it. */
export function Streak({ result }: { result: Result }) {
  const days = streakAt(result);
  return days > 0 && <p class="centred players">{streakInWords(days)}</p>;
}

export function DeckNews({ game, result }: { game: Game; result: Result }) {
  return (
    <>
      <Streak result={result} />
      <Share label={t("Share")} text={deckInWords(game, result)} />
    </>
  );
}

export function Share({ label, text }: { label: string; text: string }) {
  return (
    <Button icon="share" onClick={() => share({ text })}>
      {label}
    </Button>
  );
}
