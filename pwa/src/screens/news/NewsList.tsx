import { findGame, scoreInWords } from "../../games/catalogue";
import type { News } from "../../generated/protocol";
import { t } from "../../platform/language";
import { keyOf, noted } from "../../storage/results";
import { Button } from "../../ui/controls";
import { go } from "../../ui/history";
import { isolate, momentOf } from "../../ui/words";
import { inWords } from "../shared/news";
import "./news.css";

interface Props {
  table: string;
  news: News[];
  /** Words a move. */
  retell?(events: unknown[]): string | undefined;
  /** Called before a replay takes the page away. */
  onLeave?(): void;
}

/** Oldest first. */
export function NewsList({ table, news, retell, onLeave }: Props) {
  return (
    <ol class="rows news-list">
      {news.map((each) => {
        const move = each.what === "move";
        const words = move ? retell?.(each.events as unknown[]) : inWords(each);
        const kept = noted(table, each);
        const replay = () => {
          onLeave?.();
          if (kept) go(`/replay/${keyOf(kept)}`);
        };
        return (
          words && (
            <li key={each.at} class={each.yours || kept ? "yours" : ""}>
              <span class="grow">
                <span>{words}</span>
                {each.result && <small>{scores(each)}</small>}
                {!move && <small>{momentOf(each.at)}</small>}
              </span>
              {kept && <Button onClick={replay}>{t("Replay")}</Button>}
            </li>
          )
        );
      })}
    </ol>
  );
}

function scores({ game: id, result }: News): string {
  const [game, { names = [], outcome } = {}] = [findGame(id), result];
  if (!game || !outcome?.scores) return "";
  if (game.cooperative) return scoreInWords(game, outcome.scores[0] ?? 0);
  return [...outcome.scores.entries()]
    .sort(([, a], [, b]) => b - a)
    .map(([seat, score]) => `${isolate(names[seat] ?? "")}\u00a0${score}`)
    .join(" · ");
}
