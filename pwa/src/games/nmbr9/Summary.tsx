import { t } from "../../platform/language";
import { labelOf, pointsInWords } from "../../ui/words";
import { levelColour, Picture } from "./Tiles";
import type { NmbrTable } from "./table";
import "./summary.css";

export const verdict = ({ view: { boards } }: NmbrTable): string | undefined =>
  boards.length === 1
    ? t("You scored {score}", { score: pointsInWords(boards[0]?.score ?? 0) })
    : undefined;

/** Each finished board, best first, with what each of its levels scored. */
export function Summary({ table }: { table: NmbrTable }) {
  const { boards } = table.view;
  return (
    <ol class="nmbr-results">
      {[...boards.entries()]
        .sort(([, a], [, b]) => b.score - a.score)
        .map(([seat, { tiles, score, by_level }]) => (
          <li key={seat}>
            <Picture tiles={tiles} />
            <table>
              {boards.length > 1 && (
                <caption>
                  {labelOf(table, seat)}
                  {table.outcome?.winners.includes(seat) && <small> {t("Winner")}</small>}
                </caption>
              )}
              <tbody>
                {[...by_level.entries()].reverse().map(([level, points]) => (
                  <tr key={level}>
                    <th scope="row">
                      <i style={{ background: levelColour(level) }} />
                      {level
                        ? t("Level {level}", { level }, "A layer of tiles")
                        : t("Table", {}, "The layer that scores nothing")}
                    </th>
                    <td>{points}</td>
                  </tr>
                ))}
              </tbody>
              <tfoot>
                <tr>
                  <th scope="row">{t("Total")}</th>
                  <td>{score}</td>
                </tr>
              </tfoot>
            </table>
          </li>
        ))}
    </ol>
  );
}
