import { GAMES, type Game, scoreInWords } from "../../games/catalogue";
import { t } from "../../platform/language";
import { counts, type Result } from "../../storage/results";
import { againstBots } from "./strengths";

export function Statistics({ all }: { all: Result[] }) {
  return (
    <section>
      <h2 class="label">{t("Statistics")}</h2>
      <ul class="rows">
        {GAMES.map((game) => {
          const played = all.filter((result) => result.game === game.id);
          return played.length > 0 && <Figures key={game.id} game={game} played={played} />;
        })}
      </ul>
    </section>
  );
}

function Figures({ game, played }: { game: Game; played: Result[] }) {
  const contests = played.filter(({ names, level }) => names.length > 1 && !level);
  const scores = played.filter(counts).flatMap(({ score }) => score ?? []);
  const mean = Math.round(scores.reduce((sum, score) => sum + score, 0) / scores.length);
  const notes = [
    t("{count, plural, one {# game} other {# games}}", { count: played.length }),
    contests.length > 0 &&
      t("won {won} of {count}", {
        won: contests.filter(({ won }) => won).length,
        count: contests.length,
      }),
  ];
  return (
    <li>
      <span class="grow">
        <span translate={false}>{game.name}</span>
        <small>{notes.filter(Boolean).join(" · ")}</small>
        {againstBots(played).map(({ strength, won, count }) => (
          <small key={strength} class={won ? "beaten-bot" : undefined}>
            {t(
              "{strength, select, easy {Against Gentle: won {won} of {count}} medium {Against Steady: won {won} of {count}} other {Against Expert: won {won} of {count}}}",
              { strength, won, count },
            )}
          </small>
        ))}
      </span>
      {scores.length > 0 && (
        <span class="score">
          {scoreInWords(game, mean)}
          <small>{t("on average")}</small>
        </span>
      )}
    </li>
  );
}
