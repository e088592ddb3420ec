import { GAMES, type Game } from "../../games/catalogue";
import { t, withWords } from "../../platform/language";
import { openPlaces } from "../../storage/places";
import { Button } from "../../ui/controls";
import { go, showSheet } from "../../ui/history";
import { useLoaded } from "../../ui/hooks";
import { Icon, IconButton } from "../../ui/Icon";
import { Art, Facts } from "../shared/GameFace";
import { Emblem, NotFetched } from "../shared/Page";
import { Install } from "./Install";
import { JoinByCode } from "./JoinByCode";
import "./home.css";

const loadRest = () => withWords(import("./rest"));

/** What waits for you, today's deck, the games, and a field for a friend's code. */
export function Home() {
  const [headline, ...others] = GAMES;
  const rest = useLoaded(loadRest);
  // The tiles of its tables would push the games from under a finger.
  const returning = openPlaces().length > 0;
  if (!rest && returning) return rest === null && <NotFetched />;
  return (
    <main class="page stack home">
      <header>
        <Emblem />
        <h1 translate={false}>Tacit</h1>
        <IconButton icon="clock" label={t("History")} onClick={() => go("/history")} />
        <IconButton icon="gear" label={t("Settings")} onClick={() => showSheet("settings")} />
        {!returning && <p class="hint">{t("Number games for friends round a table")}</p>}
      </header>
      <div class="tiles">
        {rest && <rest.Waiting />}
        {rest && <rest.PackInPlay />}
        {rest && <rest.SavedInPlay />}
      </div>
      <div class="today">{rest && <rest.DailyTiles />}</div>
      {headline && <Headline game={headline} />}
      <div class="games">
        {others.map((game) => (
          <button type="button" class="tile" key={game.id} onClick={() => go(`/new/${game.id}`)}>
            <Art game={game} />
            <span class="grow">
              <b translate={false}>{game.name}</b>
              <Facts game={game} />
            </span>
          </button>
        ))}
      </div>
      {rest && <rest.BetweenGames />}
      <button type="button" class="tile for-television" onClick={() => go("/tv")}>
        <Icon name="television" />
        <span class="grow">
          <b>{t("Make this the big screen")}</b>
          <small>{t("The room watches here, and everyone plays on a phone.")}</small>
        </span>
      </button>
      <div class="row more">
        {rest && <rest.AllTables />}
        <Install />
      </div>
      <JoinByCode />
      {rest && <rest.Sheets headline={headline} />}
    </main>
  );
}

function Headline({ game }: { game: Game }) {
  return (
    <section class="headline">
      <Art game={game} />
      <div>
        <h2 translate={false}>{game.name}</h2>
        <p>{game.blurb}</p>
        <Facts game={game} />
      </div>
      <div class="row">
        <Button kind="primary" onClick={() => go(`/new/${game.id}`)}>
          {t("Play")}
        </Button>
        <Button onClick={() => showSheet("rules")}>{t("How to play")}</Button>
      </div>
    </section>
  );
}
