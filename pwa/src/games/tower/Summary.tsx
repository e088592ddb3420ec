import { FACTS } from "../../generated/tower";
import { t } from "../../platform/language";
import { Climber } from "./Climber";
import { homeCount, type TowerTable } from "./table";

export function Summary({ table: { view, seats } }: { table: TowerTable }) {
  const teams = view.climbers.map((stories, seat) => ({
    seat,
    stories,
    home: homeCount(stories),
    toGo: stories.reduce((sum, story) => sum + FACTS.top - story, 0),
  }));
  return (
    <ol class="rows tower-summary">
      {teams
        .sort((a, b) => b.home - a.home || a.toGo - b.toGo)
        .map(({ seat, stories, home, toGo }) => (
          <li key={seat}>
            <span class="grow">
              <bdi>{seats[seat]?.name}</bdi>
              <small>
                {toGo
                  ? t("{home} home, {toGo, plural, one {# story} other {# stories}} to go", {
                      home,
                      toGo,
                    })
                  : t("All home")}
              </small>
            </span>
            <span class="heights" aria-hidden="true">
              {stories.map((story, index) => (
                <span key={index} style={{ "--up": story / FACTS.top }}>
                  <Climber seat={seat} />
                </span>
              ))}
            </span>
          </li>
        ))}
    </ol>
  );
}
