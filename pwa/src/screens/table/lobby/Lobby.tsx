import { useState } from "preact/hooks";
import { GAMES, modeName, modeOptions } from "../../../games/catalogue";
import { t } from "../../../platform/language";
import { useWelcomeUpdate } from "../../../platform/updates";
import { Confirm } from "../../../ui/Confirm";
import { Button, Choice } from "../../../ui/controls";
import { showSheet, useSheet } from "../../../ui/history";
import { useLoaded } from "../../../ui/hooks";
import { once } from "../../../ui/taps";
import { LearnButton } from "../../lesson/offer";
import { Options } from "../../shared/Options";
import { Page } from "../../shared/Page";
import { type At, hostName, order } from "../at";
import { Order } from "../banners/Banner";
import { Banners } from "../banners/Banners";
import { Pace } from "../menu/Days";
import { removing } from "../menu/doubts";
import { Menu } from "../menu/Menu";
import { Settings } from "../menu/Settings";
import { offerOf } from "../offers";
import { Invitation } from "../people/Invitation";
import { Night } from "../people/Night";
import { People } from "../people/People";

export function Lobby({ at }: { at: At }) {
  const { session, update, game } = at;
  const games = GAMES.filter(({ id }) => offerOf(update, { type: "choose", game: id }));
  const host = games.length > 0;
  const ready = Boolean(offerOf(update, { type: "start" }));
  const seated = update.seats.length;
  const missing = Math.max(0, game.min_seats - seated);
  const misfit =
    missing > 0 &&
    !ready &&
    t("{game} needs {count, plural, one {# more player} other {# more players}}.", {
      game: game.name,
      count: missing,
    });
  const fillUp = () => {
    for (let bots = 0; bots < missing; bots++) order(session, { type: "add_bot" });
  };
  const [doomed, setDoomed] = useState<string>();
  const asking = useSheet("remove");
  const askToRemove = (name: string) => {
    setDoomed(name);
    asking.show();
  };
  useWelcomeUpdate();
  useLoaded(game.play); // So that the game is there when it starts.
  return (
    <Page title={game.name} action={<Menu at={at} />}>
      <Banners at={at} />
      <div class="goal">
        <p>{game.goal}</p>
        <Button icon="book" onClick={() => showSheet("rules")}>
          {t("How to play")}
        </Button>
        <LearnButton />
      </div>
      {!update.one_phone && <Invitation code={update.table} />}
      <section>
        <h2 class="label">
          {t("{seated} of {most} seats", { seated, most: game.max_seats })}
          {update.locked && ` · ${t("locked")}`}
        </h2>
        <People at={at} remove={askToRemove} />
      </section>
      {offerOf(update, { type: "add_bot" }) && (
        <Button icon="bot" onClick={() => order(session, { type: "add_bot" })}>
          {t("Add a bot")}
        </Button>
      )}
      {update.night && <Night night={update.night} />}
      {games.length > 1 && (
        <Choice
          compact
          legend={t("Game")}
          value={game.id}
          onChange={(id) => order(session, { type: "choose", game: id })}
          options={games.map(({ id, name, blurb }) => ({ value: id, label: name, hint: blurb }))}
        />
      )}
      {game.modes.length > 1 &&
        (host ? (
          <Choice
            compact
            legend={t("Mode")}
            value={update.mode}
            options={modeOptions(game)}
            onChange={(mode) => order(session, { type: "choose", game: game.id, mode })}
          />
        ) : (
          <p class="hint">
            <b>{modeName(game, update.mode)}.</b> {game.aboutModes?.[update.mode]}
          </p>
        ))}
      <Options
        game={game}
        chosen={update.options ?? {}}
        onePhone={Boolean(update.one_phone)}
        onChange={
          host
            ? (options) =>
                order(session, { type: "choose", game: game.id, mode: update.mode, options })
            : undefined
        }
      />
      <Pace at={at} />
      <Settings at={at} />
      <div class="page-foot">
        {(misfit || !host) && (
          <p class="hint" role="status">
            {misfit || t("Waiting for {host} to start.", { host: hostName(update) })}
          </p>
        )}
        {host && (
          <div class="row">
            {misfit && <Button onClick={once(fillUp)}>{t("Fill up with bots")}</Button>}
            <Order at={at} kind="primary" disabled={!ready} body={{ type: "start" }}>
              {t("Start")}
            </Order>
          </div>
        )}
      </div>
      {asking.open && doomed && (
        <Confirm doubt={removing(at, doomed, asking.close)} onCancel={asking.close} />
      )}
    </Page>
  );
}
