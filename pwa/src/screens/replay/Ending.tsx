import type { Play, TableView } from "../../games/game";
import { t } from "../../platform/language";
import { named, pointsInWords } from "../../ui/words";
import { verdictOf } from "../table/result/standings";

/** What the game came to, on a replay's last step. */
export function Ending({ play, table }: { play: Play; table: TableView }) {
  const { outcome, seat, seats } = table;
  if (!outcome) return <p class="replay-ending">{t("The record ends before the game does.")}</p>;
  // A solo game's own verdict speaks to its player, who may not be the reader.
  const score = seats.length === 1 && seat === null ? outcome.scores?.[0] : undefined;
  return (
    <div class="replay-ending">
      <h2>
        {score === undefined
          ? verdictOf(play, table, outcome)
          : t("{name} scored {score}", { name: named(table, 0), score: pointsInWords(score) })}
      </h2>
      {outcome.resigned?.map((by) => (
        <p key={by}>{t("{by} resigned.", { by: named(table, by) })}</p>
      ))}
    </div>
  );
}
