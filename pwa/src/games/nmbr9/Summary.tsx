import { capital, counted, nameOf } from "../../ui/words";
import { levelColour, Picture } from "./Tiles";
import type { NmbrTable } from "./table";
import "./summary.css";

export const verdict = ({ view: { boards } }: NmbrTable): string | undefined =>
  boards.length === 1 ? `You scored ${counted(boards[0]?.score ?? 0, "point")}` : undefined;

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
                  {capital(nameOf(table, seat))}
                  {table.outcome?.winners.includes(seat) && <small> Winner</small>}
                </caption>
              )}
              <tbody>
                {[...by_level.entries()].reverse().map(([level, points]) => (
                  <tr key={level}>
                    <th scope="row">
                      <i style={{ background: levelColour(level) }} />
                      {level ? `Level ${level}` : "Table"}
                    </th>
                    <td>{points}</td>
                  </tr>
                ))}
              </tbody>
              <tfoot>
                <tr>
                  <th scope="row">Total</th>
                  <td>{score}</td>
                </tr>
              </tfoot>
            </table>
          </li>
        ))}
    </ol>
  );
}
