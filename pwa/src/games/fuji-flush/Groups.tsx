import type { ComponentChildren } from "preact";
import { t } from "../../platform/language";
import { Numeral } from "../../ui/Numeral";
import { seatColour } from "../../ui/Seat";
import { FujiCard } from "./FujiCard";
import type { Drawn } from "./groups";

const fates = () => ({ threatened: t("Flush"), flushed: t("Flushed"), pushed: t("Through!") });

export interface Props {
  groups: Drawn[];
  name(seat: number): ComponentChildren;
}

/** The cards on the table. Those of one number share a tray, which bears their strength. */
export function Groups({ groups, name }: Props) {
  return (
    <ul class="fuji-groups" aria-label={t("On the table")}>
      {groups.map(({ card, seats, strength, fate, trying }) => (
        <li
          key={card}
          class={`fuji-group ${fate ?? ""} ${seats.length > 1 ? "joined" : ""}`}
          data-place={`tray ${card}`}
        >
          {seats.map((seat) => (
            <span
              key={seat}
              class={`fuji-laid ${seat === trying ? "trying" : ""}`}
              data-place={`card ${seat}`}
              style={{ "--seat": seatColour(seat) }}
            >
              <FujiCard value={card} />
              <span class="fuji-owner">{name(seat)}</span>
            </span>
          ))}
          {seats.length > 1 && (
            <b class="fuji-total">
              <span class="unseen">{t("together")}</span>
              <span aria-hidden="true">=</span>
              <Numeral value={strength} />
            </b>
          )}
          {fate && <b class="fuji-fate">{fates()[fate]}</b>}
        </li>
      ))}
    </ul>
  );
}
