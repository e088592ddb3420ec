import { t } from "../../platform/language";
import { labelOf, pointsInWords } from "../../ui/words";
import { Confetti } from "./Finale";
import { Stack } from "./Stack";
import { Picture } from "./Tiles";
import { isCrowded, type NmbrTable } from "./table";
import "./summary.css";

export const verdict = ({ view: { boards } }: NmbrTable): string | undefined =>
  boards.length === 1
    ? t("You scored {score}", { score: pointsInWords(boards[0]?.score ?? 0) })
    : undefined;

/** Each finished board, best first, with what each of its levels scored. */
export function Summary({ table }: { table: NmbrTable }) {
  const { boards } = table.view;
  const won = (seat: number) => boards.length === 1 || table.outcome?.winners.includes(seat);
  return (
    <ol class={`nmbr-results ${isCrowded(table) ? "many" : ""}`} data-seats={boards.length}>
      {[...boards.entries()]
        .sort(([, a], [, b]) => b.score - a.score)
        .map(([seat, { tiles, score, by_level }]) => (
          <li key={seat} class={won(seat) ? "won" : ""}>
            {won(seat) ? <Stack tiles={tiles} /> : <Picture tiles={tiles} />}
            {won(seat) && <Confetti />}
            <table>
              {boards.length > 1 && (
                <caption>
                  {labelOf(table, seat)}
                  {won(seat) && <small> {t("Winner")}</small>}
                </caption>
              )}
              <tbody>
                {[...by_level.entries()].reverse().map(([level, points]) => (
                  <tr key={level}>
                    <th scope="row">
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
