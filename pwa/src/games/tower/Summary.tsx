import { FACTS } from "../../generated/tower";
import { counted } from "../../ui/words";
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
                {toGo ? `${home} home, ${counted(toGo, "story", "stories")} to go` : "All home"}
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
