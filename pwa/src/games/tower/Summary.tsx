import { FACTS } from "../../generated/tower";
import { t } from "../../platform/language";
import type { Standing } from "../game";
import { Climber, Figure } from "./Climber";
import { Fireworks } from "./Scenery";
import { homeCount, type TowerTable } from "./table";
import "./summary.css";

/** The winners on the battlements. */
function Triumph({ seat }: { seat: number }) {
  return (
    <div class="tower-triumph">
      <Fireworks />
      <svg viewBox="0 0 240 140" aria-hidden="true">
        <path fill="#ffd98a" d="M118 104V10l40 14-36 13v67Z" />
        <path
          fill="#6d5486"
          d="M10 108V84h20v12h20V84h20v12h20V84h20v12h20V84h20v12h20V84h20v12h20V84h20v24Z"
        />
        <path fill="#463459" d="M10 108h220l-16 16v16H26v-16Z" />
        <path
          fill="#ffd98a"
          d="M6 105h228v6H6ZM72 140v-10a7 7 0 0 1 14 0v10ZM154 140v-10a7 7 0 0 1 14 0v10Z"
        />
        {Array.from({ length: FACTS.climbers }, (_, order) => (
          <g key={order} class="cheer" style={{ "--order": order }}>
            <Figure seat={seat} at={`translate(${12 + order * 54} 52) scale(1.12)`} />
          </g>
        ))}
      </svg>
    </div>
  );
}

export const standings = ({ view }: TowerTable): Standing[] =>
  view.climbers
    .map((stories, seat) => ({
      seat,
      home: homeCount(stories),
      toGo: stories.reduce((sum, story) => sum + FACTS.top - story, 0),
    }))
    .sort((a, b) => b.home - a.home || a.toGo - b.toGo)
    .map(({ seat, home, toGo }) => ({
      seat,
      words: toGo
        ? t("{home} home, {toGo, plural, one {# story} other {# stories}} to go", { home, toGo })
        : t("All home"),
    }));

export function Summary({ table }: { table: TowerTable }) {
  const { view, seats, outcome } = table;
  return (
    <>
      <Triumph seat={outcome?.winners[0] ?? 0} />
      <ol class="rows tower-summary">
        {standings(table).map(({ seat, words }) => (
          <li key={seat}>
            <span class="grow">
              <bdi>{seats[seat]?.name}</bdi>
              <small>{words}</small>
            </span>
            <span class="heights" aria-hidden="true">
              {view.climbers[seat]?.map((story, index) => (
                <span key={index} style={{ "--up": story / FACTS.top }}>
                  <Climber seat={seat} />
                </span>
              ))}
            </span>
          </li>
        ))}
      </ol>
    </>
  );
}
