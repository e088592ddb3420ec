import { t } from "../../platform/language";
import { Card } from "../../ui/Card";
import { Avatar } from "../../ui/Seat";
import { Mountain, Petals } from "./Scenery";
import type { FujiTable } from "./table";

/** Everyone, by how many cards they had still to get rid of. */
export function Summary({ table: { view, seats, outcome } }: { table: FujiTable }) {
  const left = (seat: number) => (view.cards[seat] ?? 0) + Number(view.table[seat] !== null);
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
        {[...seats.entries()]
          .sort(([a], [b]) => left(a) - left(b))
          .map(([seat, who]) => (
            <li key={seat}>
              <Avatar seat={seat} who={who} />
              <span class="grow">
                <bdi>{who.name}</bdi>
                <small>
                  {left(seat)
                    ? t("{count, plural, one {# card left} other {# cards left}}", {
                        count: left(seat),
                      })
                    : t("Every card gone")}
                </small>
              </span>
              {outcome?.winners.includes(seat) ? (
                <b class="fuji-winner">{t("Winner")}</b>
              ) : (
                <span class="fuji-left">
                  {Array.from({ length: left(seat) }, (_, index) => (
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
