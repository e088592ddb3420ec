import { useEffect, useState } from "preact/hooks";
import { GAMES, scoreInWords } from "../../games/catalogue";
import { locale, t } from "../../platform/language";
import { parOf } from "../../storage/pars";
import { results } from "../../storage/results";
import { go } from "../../ui/history";
import { Icon } from "../../ui/Icon";
import { isolate } from "../../ui/words";
import { dayOf, deckPage, firstOn, streak, streakInWords } from "./daily";
import { MedalArt } from "./Medal";
import { medalInWords, medalOf } from "./medals";
import { unfinished } from "./unfinished";
import "./deck.css";

export function DailyTiles() {
  // An installed app is left open overnight.
  const [today, setToday] = useState(dayOf(Date.now()));
  useEffect(() => {
    const timer = setInterval(() => setToday(dayOf(Date.now())), 1000);
    return () => clearInterval(timer);
  }, []);
  const all = results.current.value;
  return GAMES.filter((game) => game.deck).map((game) => {
    const [played, days] = [firstOn(all, game.id, today), streak(all, game.id)];
    const medal = played && medalOf(played, parOf(game.id, today));
    const begun = !played && unfinished(game.id, today);
    const about = begun
      ? t("Continue", {}, "Go back to a game that was begun")
      : t("{game}, the same for everyone", { game: game.name });
    return (
      <button
        type="button"
        class="tile"
        key={game.id}
        onClick={() => go(begun || deckPage(game, today))}
      >
        <Leaf day={today} />
        <span class="grow">
          <b>{t("The daily deck")}</b>
          <small class="daily-line">
            {played ? t("Today: {score}", { score: scoreInWords(game, played.score ?? 0) }) : about}
            {days > 0 && "\u2002"}
            {days > 0 && <span class="players">{streakInWords(days)}</span>}
          </small>
        </span>
        {medal && <span class="unseen">{medalInWords(medal)}</span>}
        {medal ? <MedalArt medal={medal} /> : played && <Icon name="check" />}
      </button>
    );
  });
}

/** A leaf of a calendar. */
export function Leaf({ day }: { day: string }) {
  const date = new Date(day);
  return (
    <span class="tile-art leaf" aria-hidden="true">
      <i>{isolate(date.toLocaleDateString(locale.value, { month: "short", timeZone: "UTC" }))}</i>
      {date.getUTCDate()}
    </span>
  );
}
