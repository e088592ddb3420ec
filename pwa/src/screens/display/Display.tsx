/** The public view of a table, for a whole room. Nobody needs to touch it. */

import { useLayoutEffect } from "preact/hooks";
import type { MatchView } from "../../generated/protocol";
import { CUES, cue } from "../../platform/feedback";
import { t } from "../../platform/language";
import { unlocked } from "../../platform/voice";
import { useWakeLock } from "../../platform/wakeLock";
import { soundOn } from "../../storage/items";
import { Confirm } from "../../ui/Confirm";
import { Button } from "../../ui/controls";
import { go, showSheet } from "../../ui/history";
import { useLoaded } from "../../ui/hooks";
import { LanguageChoice } from "../../ui/LanguageChoice";
import { Asked } from "../../ui/Sheet";
import { hushTips } from "../../ui/tips";
import { whyCutOff } from "../outage/OutagePage";
import { type At, order } from "../table/at";
import { closingBanner } from "../table/banners/closing";
import { useTakeBackNews } from "../table/banners/TakeBack";
import { useVoice } from "../table/device";
import { Invitation } from "../table/people/Invitation";
import { Night } from "../table/people/Night";
import { useReactions } from "../table/play/Reactions";
import { TurnClock } from "../table/play/TurnClock";
import { tableOf, useHold } from "../table/play/table";
import { Summary } from "../table/result/Summary";
import { type Finished, verdictOf } from "../table/result/standings";
import { Fit } from "./Fit";
import { Gathering } from "./Gathering";
import { Teaching } from "./Teaching";

export function Display({ at }: { at: At }) {
  const { session, update, game } = at;
  const { match, lesson } = update;
  const live = session.status.value === "live";
  const busy = Boolean(match || lesson);
  useWakeLock(true);
  useVoice(session, soundOn.current.value);
  useReactions(at);
  useTakeBackNews(at);
  useLayoutEffect(hushTips, [lesson]); // Each phone gives its own.
  return (
    <main
      class={`table display ${busy ? "busy" : ""}`}
      data-live={live}
      data-version={update.version}
      data-over={Boolean(match?.outcome)}
    >
      <div class="display-stage">
        {!live && (
          <p class="offline" role="status">
            {whyCutOff(session) ?? t("Reconnecting…")}
          </p>
        )}
        {closingBanner(at)}
        {match && <Playing key={match.number} at={at} match={match} />}
        {!match && lesson && <Teaching game={game} index={lesson - 1} />}
        {!busy && <Gathering at={at} />}
      </div>
      <div class="display-side">
        {busy && <h1 translate={false}>{game.name}</h1>}
        {busy && !update.code_hidden && <Invitation update={update} />}
        <Controls at={at} />
      </div>
    </main>
  );
}

function Playing({ at, match }: { at: At; match: MatchView }) {
  const { session, game } = at;
  const play = useLoaded(game.play);
  const { held, hold } = useHold(session);
  const table = tableOf(at, match, hold);
  if (!play)
    return (
      <p class="fetching hint">
        {play === null
          ? t(
              "The game could not be fetched. Check the connection, then reload. Your seat is kept.",
            )
          : t("Fetching {game}…", { game: game.name })}
      </p>
    );
  if (match.outcome && !held)
    return <Reveal at={at} finished={{ game, play, table, outcome: match.outcome }} />;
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

/** The places come up from the last to the first, and then the verdict. */
function Reveal({ at, finished }: { at: At; finished: Finished }) {
  const { game, play, table, outcome } = finished;
  const places = game.cooperative ? 0 : table.seats.length;
  return (
    <div class="display-result" style={{ "--places": places }}>
      <Fit>
        <h2>{verdictOf(play, table, outcome)}</h2>
        <div class="summary">
          <Summary finished={finished} />
        </div>
        <Night update={at.update} />
      </Fit>
    </div>
  );
}

function Controls({ at: { session, update } }: { at: At }) {
  // A browser makes no sound until it has been clicked, whatever the setting says.
  const sounding = unlocked.value && soundOn.current.value;
  const toggle = () => {
    soundOn.set(!sounding);
    setTimeout(() => cue(CUES.good), 100);
  };
  const leave = async () => {
    if (await order(session, { type: "leave" })) go("/tv", { replace: true });
  };
  return (
    <footer>
      {(update.displays ?? 0) > 1 && (
        <p class="hint">{t("Big screen {number}", { number: update.display_number ?? 1 })}</p>
      )}
      <Button kind="quiet" onClick={toggle}>
        {sounding ? t("Turn sound off") : t("Turn sound on")}
      </Button>
      <LanguageChoice />
      <Button kind="quiet" onClick={() => showSheet("leave")}>
        {t("Leave")}
      </Button>
      <Asked name="leave">
        {(close) => (
          <Confirm
            doubt={{
              title: t("Stop showing this table?"),
              text: t("The game goes on, on the phones."),
              yes: t("Leave"),
              act: leave,
            }}
            onCancel={close}
          />
        )}
      </Asked>
    </footer>
  );
}
