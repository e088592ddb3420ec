import { findGame, modeName, scoreInWords } from "../../../games/catalogue";
import type { Played, Night as Score, Update } from "../../../generated/protocol";
import { t } from "../../../platform/language";
import { isolate, listed } from "../../../ui/words";
import { isSlow } from "../at";
import { Wins } from "./People";

export function gameInWords({ game: id, mode }: Pick<Played, "game" | "mode">): string {
  const game = findGame(id);
  if (!game) return id;
  return mode === game.modes[0] ? game.name : `${game.name}, ${modeName(game, mode)}`;
}

export function scoreOf({ game: id, score = 0 }: Pick<Played, "game" | "score">): string {
  const game = findGame(id);
  return game ? scoreInWords(game, score) : "";
}

export function resultInWords(played: Played): string {
  const { winners } = played;
  if (!winners.length) return played.score === undefined ? t("Lost") : scoreOf(played);
  if (findGame(played.game)?.cooperative) return t("Won");
  return t("{count, plural, one {{names} won} other {{names} won}}", {
    names: listed(winners.map(isolate)),
    count: winners.length,
  });
}

/** An object lists a name that is a number first, whatever order it was sent in. */
export const ranking = ({ wins = {} }: Pick<Score, "wins">): [name: string, wins: number][] =>
  Object.entries(wins).sort(([, a], [, b]) => b - a);

/** A table over days has no "tonight". */
export function nightInWords(update: Update): string {
  const count = update.night?.games ?? 0;
  return isSlow(update)
    ? t("So far: {count, plural, one {# game} other {# games}}", { count })
    : t("Tonight: {count, plural, one {# game} other {# games}}", { count });
}

/** Who has won most. `whole` adds the team's bests, and the last few games. */
export function Night({ update, whole }: { update: Update; whole?: boolean }) {
  const { night = {} } = update;
  const { games = 0, bests = [], latest = [] } = night;
  const winners = ranking(night);
  if (!games || !(whole || winners.length)) return null;
  return (
    <section class="night">
      <h3 class="label">{nightInWords(update)}</h3>
      {winners.length > 0 && (
        <ol>
          {winners.map(([name, count]) => (
            <li key={name}>
              <bdi>{name}</bdi>
              <Wins count={count} />
            </li>
          ))}
        </ol>
      )}
      {whole && <Bests bests={bests} />}
      {whole && (
        <ul class="rows played">
          {latest.toReversed().map((played, back) => (
            <li key={games - back}>
              <span>{gameInWords(played)}</span>
              <small>{resultInWords(played)}</small>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

export function Bests({ bests }: { bests: Played[] }) {
  return bests.map((best) => (
    <p key={gameInWords(best)} class="best">
      {t("Best at {game}: {score}", { game: gameInWords(best), score: scoreOf(best) })}
    </p>
  ));
}
