import type { Game } from "../../games/catalogue";
import { t } from "../../platform/language";
import { results } from "../../storage/results";
import { Page } from "../shared/Page";
import { dailyScores, dayOf, longestStreak, spreadOf, streak } from "./daily";
import { Sign } from "./Medal";
import { Month } from "./Month";
import { MEDALS, medalInWords, PERCENT_OF_PAR } from "./medals";

/** Every day's deck, played or missed, and what they add up to. */
export function Calendar({ game }: { game: Game }) {
  const all = results.current.value;
  const scores = dailyScores(all, game.id);
  const figures = [
    [t("Current streak"), streak(all, game.id)],
    [t("Longest streak"), longestStreak(all, game.id)],
  ];
  return (
    <Page title={t("Calendar")}>
      <dl class="streaks">
        {figures.map(([name, days]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{t("{days, plural, one {# day} other {# days}}", { days: days ?? 0 })}</dd>
          </div>
        ))}
      </dl>
      <Month game={game} today={dayOf(Date.now())} />
      <p class="centred hint">{t("Tap a day that you missed, to play its deck.")}</p>
      <ul class="legend">
        {MEDALS.toReversed().map((medal) => (
          <li key={medal}>
            <Sign medal={medal} />
            <span>
              {t("{medal}: {percent}% of par", {
                medal: medalInWords(medal),
                percent: PERCENT_OF_PAR[medal],
              })}
            </span>
          </li>
        ))}
        <li>
          <i class="late" />
          <span>{t("Played late: does not count")}</span>
        </li>
      </ul>
      {scores.length > 0 && <Spread scores={scores} />}
    </Page>
  );
}

function Spread({ scores }: { scores: number[] }) {
  const bands = spreadOf(scores);
  const most = Math.max(...bands.map(({ days }) => days));
  return (
    <table class="spread">
      <caption class="label">{t("Days by score")}</caption>
      <tbody>
        {bands.toReversed().map(({ from, to, days }) => (
          <tr key={from}>
            <th scope="row">{to === undefined ? `${from}+` : `${from}–${to}`}</th>
            <td>
              {days > 0 && <i style={{ width: `calc((100% - 2.5em) * ${days / most})` }} />}
              {days}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
