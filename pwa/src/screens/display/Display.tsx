/** The big screen: the public view of a table, for a whole room. Nobody needs to touch it. */

import { useLayoutEffect, useState } from "preact/hooks";
import { modeName } from "../../games/catalogue";
import type { MatchView } from "../../generated/protocol";
import { CUES, cue } from "../../platform/feedback";
import { t } from "../../platform/language";
import { useWelcomeUpdate } from "../../platform/updates";
import { useWakeLock } from "../../platform/wakeLock";
import { soundOn } from "../../storage/items";
import { forgetPlace } from "../../storage/places";
import { Button } from "../../ui/controls";
import { goHome } from "../../ui/history";
import { useLoaded } from "../../ui/hooks";
import { LanguageChoice } from "../../ui/LanguageChoice";
import { hushTips } from "../../ui/tips";
import { whyCutOff } from "../outage/OutagePage";
import { Options } from "../shared/Options";
import { type At, hostName, order } from "../table/at";
import { useTakeBackNews } from "../table/banners/TakeBack";
import { closingBanner } from "../table/menu/Days";
import { Invitation } from "../table/people/Invitation";
import { Night } from "../table/people/Night";
import { People } from "../table/people/People";
import { tableOf, useHold } from "../table/play/Match";
import { useReactions } from "../table/play/Reactions";
import { TurnClock } from "../table/play/TurnClock";
import { Summary, verdictOf } from "../table/result/GameOver";
import "./display.css";

export function Display({ at }: { at: At }) {
  const { session, update, game } = at;
  const live = session.status.value === "live";
  useWakeLock(true);
  useReactions(at);
  useTakeBackNews(at);
  useLayoutEffect(hushTips, []); // Each phone gives its own.
  useLayoutEffect(() => {
    document.documentElement.classList.add("big");
    return () => document.documentElement.classList.remove("big");
  }, []);
  return (
    <main
      class="table display"
      data-live={live}
      data-version={update.version}
      data-over={Boolean(update.match?.outcome)}
    >
      <div class="display-stage">
        {!live && (
          <p class="offline" role="status">
            {whyCutOff(session) ?? t("Reconnecting…")}
          </p>
        )}
        {closingBanner(at)}
        {update.match ? (
          <Playing key={update.match.number} at={at} match={update.match} />
        ) : (
          <Gathering at={at} />
        )}
      </div>
      <div class="display-side">
        <h1 translate={false}>{game.name}</h1>
        {update.code_hidden ? (
          <p class="hint">{t("Ask the host for the code.")}</p>
        ) : (
          <Invitation code={update.table} />
        )}
        {update.night && <Night night={update.night} />}
        <Controls at={at} />
      </div>
    </main>
  );
}

function Gathering({ at }: { at: At }) {
  const { update, game } = at;
  useWelcomeUpdate();
  return (
    <div class="display-lobby">
      <header>
        <span class="tile-art" aria-hidden="true">
          <game.Art />
        </span>
        <div>
          <h2>{game.goal}</h2>
          {game.modes.length > 1 && (
            <p class="hint">
              <b>{modeName(game, update.mode)}.</b> {game.aboutModes?.[update.mode]}
            </p>
          )}
          <Options game={game} chosen={update.options ?? {}} onePhone={false} />
        </div>
      </header>
      <People at={at} />
      <p role="status">
        {update.host === undefined
          ? t("Join on your phone. The first to join is the host.")
          : t("Waiting for {host} to start.", { host: hostName(update) })}
      </p>
    </div>
  );
}

function Playing({ at, match }: { at: At; match: MatchView }) {
  const play = useLoaded(at.game.play);
  const { held, hold } = useHold();
  const table = tableOf(at, match, hold);
  if (!play)
    return (
      <p class="fetching hint">
        {play === null
          ? t(
              "The game could not be fetched. Check the connection, then reload. Your seat is kept.",
            )
          : t("Fetching {game}…", { game: at.game.name })}
      </p>
    );
  if (match.outcome && !held)
    return (
      <div class="display-result">
        <h2>{verdictOf(play, table, match.outcome)}</h2>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <div tabIndex={0}>
          <Summary at={at} play={play} table={table} outcome={match.outcome} />
        </div>
      </div>
    );
  return (
    <>
      <TurnClock at={at} />
      <div class="stage">
        <div class="screen">
          <play.Screen table={table} />
        </div>
      </div>
    </>
  );
}

function Controls({ at: { session, update } }: { at: At }) {
  // A browser makes no sound until it has been clicked, whatever the setting says.
  const [clicked, setClicked] = useState(Boolean(navigator.userActivation?.hasBeenActive));
  const sounding = clicked && soundOn.current.value;
  const toggle = () => {
    setClicked(true);
    soundOn.set(!sounding);
    setTimeout(() => cue(CUES.good), 100);
  };
  const leave = async () => {
    if (!(await order(session, { type: "leave" }))) return;
    session.close();
    forgetPlace(update.table);
    goHome();
  };
  return (
    <footer>
      {(update.displays ?? 0) > 1 && (
        <p class="hint">{t("Big screen {number}", { number: update.display_number ?? 1 })}</p>
      )}
      <LanguageChoice />
      <Button kind="quiet" onClick={toggle}>
        {sounding ? t("Turn sound off") : t("Turn sound on")}
      </Button>
      <Button kind="quiet" onClick={leave}>
        {t("Leave")}
      </Button>
    </footer>
  );
}
