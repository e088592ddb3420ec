import { useState } from "preact/hooks";
import { GAMES, type Game, playerRange } from "../../games/catalogue";
import { readCodes, readSeatKey } from "../../net/codes";
import { t, withWords } from "../../platform/language";
import { useWelcomeUpdate } from "../../platform/updates";
import { carried } from "../../storage/places";
import { Button } from "../../ui/controls";
import { go, useSheet } from "../../ui/history";
import { useLoaded } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { LanguageChoice } from "../../ui/LanguageChoice";
import { startLesson } from "../lesson/address";
import { LearnButton, LessonOffer } from "../lesson/offer";
import { Emblem } from "../shared/Page";
import { RulesSheet } from "../shared/RulesSheet";
import { Install } from "./Install";
import { sortedTables, Tables } from "./Tables";

const loadDaily = () => withWords(import("../deck/DailyTiles"));
const loadOffline = () => withWords(import("../offline"));

export function Home() {
  const [headline, ...others] = GAMES;
  const tables = sortedTables();
  const offline = useLoaded(loadOffline);
  const daily = useLoaded(loadDaily);
  return (
    <main class="page stack home">
      <LanguageChoice />
      <div class="wordmark">
        <Emblem />
        <h1 translate={false}>Tacit</h1>
        <p class="hint">{t("Number games for friends round a table")}</p>
      </div>
      <Tables entries={tables.top} />
      {offline && <offline.SavedGames />}
      {headline && <Headline game={headline} />}
      <JoinByCode />
      {tables.rest.length > 0 && (
        <section class="more">
          <h2 class="label">{t("Your other tables")}</h2>
          <Tables entries={tables.rest} />
        </section>
      )}
      {others.length > 0 && (
        <section class="more">
          <h2 class="label">{t("More games")}</h2>
          {others.map((game) => (
            <button type="button" class="tile" key={game.id} onClick={() => go(`/new/${game.id}`)}>
              <span class="tile-art" aria-hidden="true">
                <game.Art />
              </span>
              <span class="grow">
                <b translate={false}>{game.name}</b>
                <small>{game.blurb}</small>
                <small class="players">{playerRange(game)}</small>
              </span>
              <Icon name="next" />
            </button>
          ))}
        </section>
      )}
      {daily && <daily.DailyTiles />}
      {offline && <offline.Offline removable />}
      <div class="row">
        <Button kind="quiet" onClick={() => go("/history")}>
          {t("History")}
        </Button>
        <Install />
      </div>
      <button type="button" class="hint colophon" onClick={() => go("/about")}>
        {t("About")}
      </button>
    </main>
  );
}

function Headline({ game }: { game: Game }) {
  const rules = useSheet("rules");
  return (
    <LessonOffer.Provider value={() => startLesson(`/new/${game.id}`)}>
      <section class="headline">
        <div class="headline-art" aria-hidden="true">
          <game.Art />
        </div>
        <h2 translate={false}>{game.name}</h2>
        <p>{game.blurb}</p>
        <small class="players">{playerRange(game)}</small>
        <div class="row">
          <Button kind="primary" onClick={() => go(`/new/${game.id}`)}>
            {t("Play")}
          </Button>
          <Button onClick={rules.show}>{t("How to play")}</Button>
        </div>
        <LearnButton kind="quiet" />
        {rules.open && <RulesSheet game={game} onClose={rules.close} />}
      </section>
    </LessonOffer.Provider>
  );
}

function JoinByCode() {
  const [typed, setTyped] = useState("");
  const [wrong, setWrong] = useState<"none" | "several" | "cut">();
  useWelcomeUpdate(!typed);
  const join = (event: Event) => {
    event.preventDefault();
    const [code, another] = readCodes(typed);
    const seat = readSeatKey(typed);
    if (seat?.code && seat.token) {
      carried.set(seat.code, seat.token);
      go(`/t/${seat.code}`);
    } else if (another) setWrong("several");
    else if (code) go(`/t/${code}`);
    else setWrong(seat ? "cut" : "none");
  };
  return (
    <form onSubmit={join}>
      <label class="label" for="code">
        {t("Join a table")}
      </label>
      <div class="row join">
        <input
          id="code"
          class="field"
          placeholder={t("Code or link")}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterkeyhint="go"
          aria-invalid={Boolean(wrong)}
          value={typed}
          onInput={(event) => {
            setTyped(event.currentTarget.value);
            setWrong(undefined);
          }}
        />
        <Button>{t("Join")}</Button>
      </div>
      {wrong && (
        <p class="error" role="alert">
          {
            {
              several: t("That has links to several tables. Paste just one."),
              none: t("A table code is five letters from A to Z, with no vowels and no L or Y."),
              cut: t("Part of that seat’s key is missing. Copy it again."),
            }[wrong]
          }
        </p>
      )}
    </form>
  );
}
