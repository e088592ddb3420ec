import { useLayoutEffect, useRef } from "preact/hooks";
import { modeName, scoreInWords } from "../../../games/catalogue";
import { t } from "../../../platform/language";
import { counts, keyOf, ownSeat, resultOf } from "../../../storage/results";
import { Button } from "../../../ui/controls";
import { go } from "../../../ui/history";
import { useCoversBoard } from "../../../ui/toasts";
import { isolate, listed } from "../../../ui/words";
import { DeckNews } from "../../deck/DeckNews";
import { deckInWords } from "../../deck/sharing";
import { share } from "../../shared/share";
import { type At, hostName, isPerson, isShared } from "../at";
import { KeepOffer } from "../kept/Keep";
import { Order } from "../Order";
import { offerOf } from "../offers";
import { Night } from "../people/Night";
import { pictureOf } from "./picture";
import { Summary } from "./Summary";
import { type Finished, verdictOf } from "./standings";
import "./result.css";

interface Props {
  at: At;
  finished: Finished;
}

/** Who won, what it is worth, how it went, and what comes next. */
export function Result({ at, finished }: Props) {
  const { update } = at;
  const { play, table, outcome } = finished;
  const result = resultOf(update);
  const verdict = useRef<HTMLHeadingElement>(null);
  useCoversBoard();
  useLayoutEffect(() => verdict.current?.focus({ preventScroll: true }), []);
  return (
    <div class="result">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section class="stack" tabIndex={0} aria-labelledby="verdict">
        <header>
          <h2 id="verdict" tabIndex={-1} ref={verdict}>
            {verdictOf(play, table, outcome)}
          </h2>
          {!at.game.cooperative && <Best at={at} finished={finished} />}
          {result && <DeckNews game={at.game} result={result} />}
          {(update.seats.filter(isPerson).length > 1 || (update.night?.games ?? 0) > 1) && (
            <Night update={update} />
          )}
        </header>
        <KeepOffer at={at} />
        <Summary finished={finished} />
      </section>
      <Next at={at} finished={finished} />
    </div>
  );
}

/** How the phone's owner did, against the games before this one. A team's own summary says that. */
function Best({ at: { update, game }, finished: { table, outcome } }: Props) {
  const own = ownSeat(update) ?? -1;
  const score = outcome.resigned?.includes(own) ? undefined : outcome.scores?.[own];
  const result = resultOf(update);
  if (result?.hinted) return <p>{t("A game with hints sets no best.")}</p>;
  if (result?.again) return <p>{t("A deck that you have played before sets no best.")}</p>;
  if (score === undefined || !result || !counts(result)) return null;
  if (table.best === undefined)
    return score > 0 && !isShared(update) && <p>{t("Your first score, and the one to beat.")}</p>;
  const before = scoreInWords(game, table.best);
  const name = isolate(update.seats[own]?.name ?? "");
  const [beaten, stands] = isShared(update)
    ? [
        t("A new best for {name}! Before, it was {before}.", { name, before }),
        t("{name}’s best is {before}.", { name, before }),
      ]
    : [
        t("A new best! Before, it was {before}.", { before }),
        t("Your best is {before}.", { before }),
      ];
  return score > table.best ? <p class="beaten">{beaten}</p> : <p>{stands}</p>;
}

function againInWords({ update, game }: At): string {
  const mode = update.match?.again;
  if (mode) return t("Play again in {mode}", { mode: modeName(game, mode).toLowerCase() });
  const level = resultOf(update)?.level;
  if (level) return t("Practise again from level {level}", { level });
  // Only one phone can have been dealt a deck by name, and might expect that again.
  return game.deck && update.one_phone
    ? t("Play a new, random deck")
    : t("Play {game} again", { game: game.name });
}

function Next({ at, finished }: Props) {
  const { update, game } = at;
  const encore = update.match?.encore;
  const host = offerOf(update, { type: "choose", game: game.id });
  const result = resultOf(update);
  const out = update.left_out?.[game.id];
  const send = async () =>
    share({
      text: result?.deck && (await deckInWords(game, result)),
      picture: await pictureOf(update, finished),
    });
  return (
    <footer>
      {out && (
        <p class="hint">{t("Sitting out next: {names}", { names: listed(out.map(isolate)) })}</p>
      )}
      {host ? (
        <Order
          at={at}
          kind="primary"
          disabled={!offerOf(update, { type: "start" })}
          body={{ type: "start" }}
        >
          {againInWords(at)}
        </Order>
      ) : (
        <p class="hint">
          {t("Waiting for {host} to start another game.", { host: hostName(update) })}
        </p>
      )}
      {host && encore && (
        <Order at={at} body={{ type: "start", encore: true }}>
          {t("Continue in {mode}", { mode: modeName(game, encore).toLowerCase() })}
        </Order>
      )}
      <div class="row">
        <Button kind="quiet" icon="share" onClick={send}>
          {t("Share")}
        </Button>
        {result && update.one_phone && (
          <Button kind="quiet" onClick={() => go(`/replay/${keyOf(result)}`)}>
            {game.review ? t("Review") : t("Replay")}
          </Button>
        )}
        {host && (
          <Order at={at} kind="quiet" body={{ type: "choose", game: game.id, mode: update.mode }}>
            {t("Change game")}
          </Order>
        )}
        {offerOf(update, { type: "adjourn" }) && (
          <Order at={at} kind="quiet" body={{ type: "adjourn" }}>
            {t("End the evening")}
          </Order>
        )}
      </div>
    </footer>
  );
}
