import type { Play, TableView } from "../../games/game";
import type { Position } from "../../generated/study";
import { t } from "../../platform/language";
import { Name } from "../../ui/Name";
import { seatColour } from "../../ui/Seat";

export function Hands({
  table: { seats, awaited },
  hands,
  Held,
}: {
  table: TableView;
  hands: Position["hands"];
  Held: NonNullable<Play["Held"]>;
}) {
  return (
    <ul
      class="replay-hands"
      aria-label={t("Everyone’s hands")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
      tabIndex={0}
      data-crowded={hands.length > 4}
      style={{ "--hands": hands.length }}
    >
      {hands.map((hand, seat) => (
        <li key={seat} data-awaited={awaited.includes(seat)} style={{ "--seat": seatColour(seat) }}>
          <Name name={seats[seat]?.name ?? ""} among={seats} />
          <div>
            {hand.map((card, place) => (
              <Held key={`${card} ${place}`} card={card as never} seat={seat} />
            ))}
          </div>
        </li>
      ))}
    </ul>
  );
}
