import { findGame, modeName, scoreInWords } from "../../games/catalogue";
import { t } from "../../platform/language";
import { Sheet } from "../../ui/Sheet";
import { dateOf, isolate, listed } from "../../ui/words";
import { bests, type Feat, type Result, results } from "../shared/results";

export function HistorySheet({ onClose }: { onClose(): void }) {
  const all = results.current.value;
  return (
    <Sheet title={t("Your games")} onClose={onClose}>
      {!all.length && (
        <p class="hint">
          {t(
            `The games that you finish on this phone will be listed here, with your best results.`,
          )}
        </p>
      )}
      <Results title={t("Best", {}, "Heads the best scores")} rows={bests(all).map(bestRow)} />
      <Results title={t("Recent")} rows={all.map(recentRow)} />
    </Sheet>
  );
}

interface Row {
  result: Result;
  score: number | undefined;
  about: string;
  verdict?: string | undefined;
}

function bestRow({ result, score, guest }: Feat): Row {
  const players = t("{count, plural, one {# player} other {# players}}", {
    count: result.names.length,
  });
  const maker = guest ?? (result.guests && result.names[0]);
  return { result, score, about: maker ? `${isolate(maker)} · ${players}` : players };
}

function recentRow(result: Result): Row {
  const { when, names, winners, won, score } = result;
  const about = `${dateOf(when)} · ${listed(names.map(isolate))}`;
  if (winners)
    return {
      result,
      about,
      score: undefined,
      verdict: t("{count, plural, one {{names} won} other {{names} won}}", {
        names: listed(winners.map(isolate)),
        count: winners.length,
      }),
    };
  return {
    result,
    about,
    score,
    verdict: names.length > 1 ? (won ? t("Won") : t("Lost")) : undefined,
  };
}

function Results({ title, rows }: { title: string; rows: Row[] }) {
  if (!rows.length) return null;
  return (
    <section>
      <h3 class="label">{title}</h3>
      <ul class="rows">
        {rows.map(({ result, score, about, verdict }) => {
          const game = findGame(result.game);
          return (
            game && (
              <li key={`${result.id} ${about}`}>
                <span class="grow">
                  {game.name}
                  {result.mode !== game.modes[0] && `, ${modeName(game, result.mode)}`}
                  <small>{about}</small>
                </span>
                <span class="score">
                  {score !== undefined && scoreInWords(game, score)}
                  {verdict && <small>{verdict}</small>}
                </span>
              </li>
            )
          );
        })}
      </ul>
    </section>
  );
}
