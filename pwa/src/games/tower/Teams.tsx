import { FACTS } from "../../generated/tower";
import { t } from "../../platform/language";
import { Seat } from "../../ui/Seat";
import { Climber } from "./Climber";
import { TowerCard } from "./TowerCard";
import type { TowerTable } from "./table";
import { standing } from "./words";

/** The players, each with a mark for every climber at home, and their cards if hands are open. */
export function Teams({ table }: { table: TowerTable }) {
  const { view, seats } = table;
  return (
    <ul class="top-bar seats tower-teams" aria-label={t("Players")}>
      {seats.map((_, seat) => (
        <Seat key={seat} table={table} seat={seat} active={seat === view.turn}>
          <span class="tower-team" aria-hidden="true">
            <Climber seat={seat} />
            <span>
              {view.climbers[seat]?.toReversed().map((story, index) => (
                <i key={index} class={story === FACTS.top ? "arrived" : ""} />
              ))}
            </span>
          </span>
          <span class="unseen">{standing(table, seat)}</span>
          {view.hands?.[seat] && (
            <span class="tower-open tower-small">
              {view.hands[seat].map((card, index) => (
                <TowerCard key={index} card={card} seat={seat} />
              ))}
            </span>
          )}
        </Seat>
      ))}
    </ul>
  );
}
