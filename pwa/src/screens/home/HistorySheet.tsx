import { findGame, scoreInWords } from "../../games/catalogue";
import { Sheet } from "../../ui/Sheet";
import { counted, isolate, listed } from "../../ui/words";
import { bests, type Feat, type Result, results } from "../shared/results";

export function HistorySheet({ onClose }: { onClose(): void }) {
  const all = results.current.value;
  return (
    <Sheet title="Your games" onClose={onClose}>
      {!all.length && (
        <p class="hint">
          The games that you finish on this phone will be listed here, with your best results.
        </p>
      )}
      <Results title="Best" rows={bests(all).map(bestRow)} />
      <Results title="Recent" rows={all.map(recentRow)} />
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
  const players = counted(result.names.length, "player");
  const maker = guest ?? (result.guests && result.names[0]);
  return { result, score, about: maker ? `${isolate(maker)} · ${players}` : players };
}

function recentRow(result: Result): Row {
  const { when, names, winners, won, score } = result;
  const about = `${new Date(when).toLocaleDateString()} · ${listed(names.map(isolate))}`;
  if (winners)
    return { result, about, score: undefined, verdict: `${listed(winners.map(isolate))} won` };
  return { result, about, score, verdict: names.length > 1 ? (won ? "Won" : "Lost") : undefined };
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
                  {result.mode !== game.modes[0] && `, ${result.mode}`}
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
