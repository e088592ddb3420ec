import { useState } from "preact/hooks";
import { GAMES, type Game, playerRange } from "../../games/catalogue";
import { readCode } from "../../net/codes";
import { openPlaces } from "../../net/places";
import { useWelcomeUpdate } from "../../platform/updates";
import { Button } from "../../ui/controls";
import { go, useSheet } from "../../ui/history";
import { useLoaded } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { Emblem } from "../shared/Page";
import { ReturnTile } from "../shared/ReturnTile";
import { RulesSheet } from "../shared/RulesSheet";
import { HistorySheet } from "./HistorySheet";
import { Install } from "./Install";

const loadOffline = () => import("../offline");

export function Home() {
  const [headline, ...others] = GAMES;
  const past = useSheet("history");
  const offline = useLoaded(loadOffline);
  return (
    <main class="page stack home">
      <div class="wordmark">
        <Emblem />
        <h1>Tacit</h1>
        <p class="hint">Number games for friends round a table</p>
      </div>
      {openPlaces()
        .slice(0, 2)
        .map(([code, place]) => (
          <ReturnTile key={code} game={place.game} to={`/t/${code}`}>
            Table {code}, {place.stage === "lobby" ? "not started" : "in progress"}
          </ReturnTile>
        ))}
      {offline && <offline.SavedGames />}
      {headline && <Headline game={headline} />}
      <JoinByCode />
      {others.length > 0 && (
        <section class="more">
          <h2 class="label">More games</h2>
          {others.map((game) => (
            <button type="button" class="tile" key={game.id} onClick={() => go(`/new/${game.id}`)}>
              <span class="tile-art" aria-hidden="true">
                <game.Art />
              </span>
              <span class="grow">
                <b>{game.name}</b>
                <small>{game.blurb}</small>
                <small class="players">{playerRange(game)}</small>
              </span>
              <Icon name="next" />
            </button>
          ))}
        </section>
      )}
      {offline && <offline.Offline />}
      <div class="row">
        <Button kind="quiet" onClick={past.show}>
          Your games
        </Button>
        <Install />
      </div>
      {past.open && <HistorySheet onClose={past.close} />}
    </main>
  );
}

function Headline({ game }: { game: Game }) {
  const rules = useSheet("rules");
  return (
    <section class="headline">
      <div class="headline-art" aria-hidden="true">
        <game.Art />
      </div>
      <h2>{game.name}</h2>
      <p>{game.blurb}</p>
      <small class="players">{playerRange(game)}</small>
      <div class="row">
        <Button kind="primary" onClick={() => go(`/new/${game.id}`)}>
          Play
        </Button>
        <Button onClick={rules.show}>How to play</Button>
      </div>
      {rules.open && <RulesSheet game={game} onClose={rules.close} />}
    </section>
  );
}

function JoinByCode() {
  const [typed, setTyped] = useState("");
  const [wrong, setWrong] = useState(false);
  useWelcomeUpdate(!typed);
  const join = (event: Event) => {
    event.preventDefault();
    const code = readCode(typed);
    if (code) go(`/t/${code}`);
    else setWrong(true);
  };
  return (
    <form onSubmit={join}>
      <label class="label" for="code">
        Join a table
      </label>
      <div class="row join">
        <input
          id="code"
          class="field"
          placeholder="Code or link"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterkeyhint="go"
          value={typed}
          onInput={(event) => {
            setTyped(event.currentTarget.value);
            setWrong(false);
          }}
        />
        <Button>Join</Button>
      </div>
      {wrong && (
        <p class="error" role="alert">
          A table code is five letters, with no vowels and no L or Y.
        </p>
      )}
    </form>
  );
}
