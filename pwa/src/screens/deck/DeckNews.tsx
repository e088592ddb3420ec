import { useState } from "preact/hooks";
import { type Game, scoreInWords } from "../../games/catalogue";
import { linkTo } from "../../net/config";
import { t } from "../../platform/language";
import { type Result, results } from "../../storage/results";
import { Button } from "../../ui/controls";
import { toast } from "../../ui/toasts";
import { dayInWords, firstOn, isDay, streak } from "./daily";

export const deckPage = (game: Game, deck: string): string => `/deck/${game.id}/${deck}`;

export const streakInWords = (days: number): string =>
  t("{days, plural, one {# day} other {# days}} in a row", { days });

/** The streak, if it was a day's deck, and a way to send the deck on that gives none of it away. */
export function DeckNews({ game, result }: { game: Game; result: Result }) {
  const { deck = "" } = result;
  const all = results.current.value;
  const days = isDay(deck) ? streak(all, game.id) : 0;
  const { score = 0, hinted } = firstOn(all, game.id, deck) ?? result;
  const lines = [
    isDay(deck)
      ? t("{game}, the deck of {day}", { game: game.name, day: dayInWords(deck) })
      : t("Try my deck of {game}", { game: game.name }),
    [scoreInWords(game, score), hinted && t("with hints"), days > 1 && streakInWords(days)]
      .filter(Boolean)
      .join(" · "),
    linkTo(deckPage(game, deck)),
  ];
  return (
    <>
      {days > 0 && <p class="centred players">{streakInWords(days)}</p>}
      <Share
        label={isDay(deck) ? t("Share my score") : t("Send this deck to a friend")}
        text={lines.join("\n").replace(/[\u2068\u2069]/g, "")}
      />
    </>
  );
}

/** Through the share sheet, else the clipboard. Plain http has neither, so it shows the text. */
export function Share({ label, text }: { label: string; text: string }) {
  const [shown, show] = useState(false);
  const share = async () => {
    if (navigator.share) return navigator.share({ text }).catch(() => {});
    try {
      await navigator.clipboard.writeText(text);
      toast(t("Copied. Paste it into a chat."));
    } catch {
      show(true);
    }
  };
  return (
    <>
      <Button icon="share" onClick={share}>
        {label}
      </Button>
      {shown && <p class="hint link lines">{text}</p>}
    </>
  );
}
