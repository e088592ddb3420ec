import { useState } from "preact/hooks";
import { GAMES, type Game, playerRange } from "../../games/catalogue";
import { readCodes } from "../../net/codes";
import { openPlaces, type Place } from "../../net/places";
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

const TABLES_ON_TOP = 2;
const loadOffline = () => import("../offline");

export function Home() {
  const [headline, ...others] = GAMES;
  const past = useSheet("history");
  const places = openPlaces();
  const offline = useLoaded(loadOffline);
  return (
    <main class="page stack home">
      <div class="wordmark">
        <Emblem />
        <h1>Tacit</h1>
        <p class="hint">Number games for friends round a table</p>
      </div>
      <Places places={places.slice(0, TABLES_ON_TOP)} />
      {offline && <offline.SavedGames />}
      {headline && <Headline game={headline} />}
      <JoinByCode />
      {places.length > TABLES_ON_TOP && (
        <section class="more">
          <h2 class="label">Your other tables</h2>
          <Places places={places.slice(TABLES_ON_TOP)} />
        </section>
      )}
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

function Places({ places }: { places: [code: string, Place][] }) {
  return places.map(([code, { game, stage = "playing" }]) => (
    <ReturnTile key={code} game={game} to={`/t/${code}`}>
      {
        {
          lobby: `Table ${code}, not started`,
          playing: `Table ${code}, in progress`,
          over: `Table ${code}, game finished`,
        }[stage]
      }
    </ReturnTile>
  ));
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
  const [wrong, setWrong] = useState("");
  useWelcomeUpdate(!typed);
  const join = (event: Event) => {
    event.preventDefault();
    const [code, another] = readCodes(typed);
    if (another) setWrong("That has links to several tables. Paste just one.");
    else if (code) go(`/t/${code}`);
    else setWrong("A table code is five letters from A to Z, with no vowels and no L or Y.");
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
          aria-invalid={Boolean(wrong)}
          value={typed}
          onInput={(event) => {
            setTyped(event.currentTarget.value);
            setWrong("");
          }}
        />
        <Button>Join</Button>
      </div>
      {wrong && (
        <p class="error" role="alert">
          {wrong}
        </p>
      )}
    </form>
  );
}
