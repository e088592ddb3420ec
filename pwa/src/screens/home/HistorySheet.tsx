import { findGame, scoreInWords } from "../../games/catalogue";
import { Sheet } from "../../ui/Sheet";
import { counted, isolate, listed } from "../../ui/words";
import { bests, type Result, results } from "../shared/results";

export function HistorySheet({ onClose }: { onClose(): void }) {
  const all = results.current.value;
  return (
    <Sheet title="Your games" onClose={onClose}>
      {!all.length && (
        <p class="hint">
          The games that you finish on this phone will be listed here, with your best results.
        </p>
      )}
      <Results
        title="Best"
        list={bests(all)}
        about={({ names }) => counted(names.length, "player")}
      />
      <Results
        title="Recent"
        list={all}
        about={({ when, names }) =>
          `${new Date(when).toLocaleDateString()} · ${listed(names.map(isolate))}`
        }
      />
    </Sheet>
  );
}

function Results({
  title,
  list,
  about,
}: {
  title: string;
  list: Result[];
  about(result: Result): string;
}) {
  if (!list.length) return null;
  return (
    <section>
      <h3 class="label">{title}</h3>
      <ul class="rows">
        {list.map((result) => {
          const game = findGame(result.game);
          return (
            game && (
              <li key={result.id}>
                <span class="grow">
                  {game.name}
                  {result.mode !== game.modes[0] && `, ${result.mode}`}
                  <small>{about(result)}</small>
                </span>
                <span class="score">
                  {result.score !== undefined && scoreInWords(game, result.score)}
                  {result.names.length > 1 && <small>{result.won ? "Won" : "Lost"}</small>}
                </span>
              </li>
            )
          );
        })}
      </ul>
    </section>
  );
}
