import { t } from "../../platform/language";
import { Card } from "../../ui/Card";
import { Avatar } from "../../ui/Seat";
import type { Standing } from "../game";
import { Mountain, Petals } from "./Scenery";
import type { FujiTable } from "./table";

const leftTo = ({ view }: FujiTable, seat: number): number =>
  (view.cards[seat] ?? 0) + Number(view.table[seat] !== null);

/** Everyone, by how many cards they had still to get rid of. */
export const standings = (table: FujiTable): Standing[] =>
  [...table.seats.keys()]
    .map((seat) => ({ seat, count: leftTo(table, seat) }))
    .sort((a, b) => a.count - b.count)
    .map(({ seat, count }) => ({
      seat,
      words: count
        ? t("{count, plural, one {# card left} other {# cards left}}", { count })
        : t("Every card gone"),
    }));

export function Summary({ table }: { table: FujiTable }) {
  const { seats, outcome } = table;
  return (
    <>
      <div class="fuji-summit">
        <Mountain risen />
        <Petals />
        <p>
          {seats.map(
            (who, seat) =>
              outcome?.winners.includes(seat) && <Avatar key={seat} seat={seat} who={who} />,
          )}
        </p>
      </div>
      <ol class="rows">
        {standings(table).map(({ seat, words }) => (
          <li key={seat}>
            <Avatar seat={seat} who={seats[seat] ?? { name: "" }} />
            <span class="grow">
              <bdi>{seats[seat]?.name}</bdi>
              <small>{words}</small>
            </span>
            {outcome?.winners.includes(seat) ? (
              <b class="fuji-winner">{t("Winner")}</b>
            ) : (
              <span class="fuji-left">
                {Array.from({ length: leftTo(table, seat) }, (_, index) => (
                  <Card key={index} value={null} />
                ))}
              </span>
            )}
          </li>
        ))}
      </ol>
    </>
  );
}
