import { findGame, modeName, scoreInWords } from "../../../games/catalogue";
import type { Played, Night as Score } from "../../../generated/protocol";
import { t } from "../../../platform/language";
import { isolate, listed } from "../../../ui/words";

const LISTED = 4;

function title({ game: id, mode }: Played): string {
  const game = findGame(id);
  if (!game) return id;
  return mode === game.modes[0] ? game.name : `${game.name}, ${modeName(game, mode)}`;
}

function score({ game: id, score = 0 }: Played): string {
  const game = findGame(id);
  return game ? scoreInWords(game, score) : "";
}

function result(played: Played): string {
  const { winners } = played;
  if (!winners.length) return score(played);
  if (findGame(played.game)?.cooperative) return t("Won");
  return t("{count, plural, one {{names} won} other {{names} won}}", {
    names: listed(winners.map(isolate)),
    count: winners.length,
  });
}

/** Who has won most, the team's best, and the last few games. */
export function Night({
  night: { games = 0, wins = {}, bests = [], latest = [] },
}: {
  night: Score;
}) {
  // An object lists a name that is a number first, whatever order it was sent in.
  const ranking = Object.entries(wins).sort(([, a], [, b]) => b - a);
  return (
    <section class="night">
      <h2 class="label">
        {t("Tonight: {count, plural, one {# game} other {# games}}", { count: games })}
      </h2>
      {ranking.length > 0 && (
        <ol class="wins">
          {ranking.map(([name, count]) => (
            <li key={name}>
              <bdi>{name}</bdi>
              <b aria-hidden="true">{count}</b>
              <span class="unseen">
                {t("{count, plural, one {# win} other {# wins}}", { count })}
              </span>
            </li>
          ))}
        </ol>
      )}
      {bests.map((best) => (
        <p key={title(best)} class="best">
          {t("Best at {game}: {score}", { game: title(best), score: score(best) })}
        </p>
      ))}
      <ul class="games">
        {latest
          .slice(-LISTED)
          .toReversed()
          .map((played, back) => (
            <li key={games - back}>
              <span>{title(played)}</span>
              <small>{result(played)}</small>
            </li>
          ))}
      </ul>
    </section>
  );
}
