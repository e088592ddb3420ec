import { useLayoutEffect } from "preact/hooks";
import { t } from "../../../platform/language";
import { useWelcomeUpdate } from "../../../platform/updates";
import { Button } from "../../../ui/controls";
import { showSheet } from "../../../ui/history";
import { useLoaded } from "../../../ui/hooks";
import { Icon } from "../../../ui/Icon";
import { once } from "../../../ui/taps";
import { botNames } from "../../shared/bots";
import { Art, Facts } from "../../shared/GameFace";
import { Homeward } from "../../shared/Page";
import { type At, hostName, order } from "../at";
import { Banners } from "../banners/Banners";
import { Call } from "../kept/Call";
import { type Learn, Menu } from "../menu/Menu";
import { Terms } from "../menu/TableOptions";
import { Order } from "../Order";
import { offerOf } from "../offers";
import { Code, Invitation } from "../people/Invitation";
import { People, peopleAt } from "../people/People";
import { GamePicker } from "./GamePicker";
import "./lobby.css";

/** With more people than this, what a kept table adds to the lobby is left to the menu. */
const FEW = 4;

const addBot = ({ session }: At) => order(session, { type: "add_bot", bot_names: botNames() });

/** Who is here, what will be played, and the button that starts it. */
export function Lobby({ at, learn }: { at: At; learn: Learn }) {
  const { session, update, game } = at;
  const host = Boolean(offerOf(update, { type: "choose", game: game.id }));
  useWelcomeUpdate();
  useLoaded(game.play); // So that the game is there when it starts.
  // A host who is back here has stopped teaching, however that came about.
  const taught = Boolean(update.lesson && offerOf(update, { type: "teach" }));
  useLayoutEffect(() => void (taught && order(session, { type: "teach", step: 0 })), [taught]);
  return (
    <main class="page stack lobby" data-version={update.version}>
      <div class="page-head">
        <Homeward />
        <h1 translate={false}>
          {update.title && <TitleLine title={update.title} />}
          {game.name}
        </h1>
        <div>
          <Menu at={at} learn={learn} />
        </div>
      </div>
      <Banners at={at} />
      {!update.one_phone && <Door at={at} />}
      {update.title && peopleAt(at).length <= FEW && (
        <div class="row">
          <Call at={at} />
          <Button onClick={() => showSheet("book")}>{t("Standings")}</Button>
        </div>
      )}
      <People at={at}>
        {offerOf(update, { type: "add_bot" }) && (
          <li class="empty">
            <button type="button" onClick={() => addBot(at)}>
              <span class="avatar">
                <Icon name="plus" />
              </span>
              {t("Add a bot")}
            </button>
          </li>
        )}
      </People>
      {host ? <GamePicker at={at} /> : <Chosen at={at} />}
      {host && <p class="hint centred">{game.goal}</p>}
      <Foot at={at} host={host} />
    </main>
  );
}

/** The invitation is large while seats are empty, and then a tap away. Regulars need none. */
function Door({ at }: { at: At }) {
  const { update, game } = at;
  if (update.seats.length < game.max_seats && !update.locked && !update.title)
    return <Invitation update={update} />;
  return (
    <button type="button" class="door" onClick={() => showSheet("invitation")}>
      <Code code={update.table} />
      <span>{update.locked ? t("Locked") : t("Invite more")}</span>
    </button>
  );
}

export const TitleLine = ({ title }: { title: string }) => <bdi class="title-line">{title} </bdi>;

/** What a guest is about to play. */
export function Chosen({ at }: { at: At }) {
  const { game } = at;
  return (
    <section class="chosen">
      <Art game={game} />
      <p>{game.goal}</p>
      <Facts game={game} />
      <Terms at={at} />
    </section>
  );
}

export const waitingForHost = ({ update }: At): string =>
  update.lesson && update.displays
    ? t("Look up: {host} is teaching on the big screen.", { host: hostName(update) })
    : t("Waiting for {host} to start.", { host: hostName(update) });

function Foot({ at, host }: { at: At; host: boolean }) {
  const { update, game } = at;
  const ready = Boolean(offerOf(update, { type: "start" }));
  const missing = ready ? 0 : Math.max(0, game.min_seats - update.seats.length);
  const fillUp = () => {
    for (let bots = 0; bots < missing; bots++) addBot(at);
  };
  const needs = t("{game} needs {count, plural, one {# more player} other {# more players}}.", {
    game: game.name,
    count: missing,
  });
  return (
    <div class="page-foot">
      {(missing > 0 || !host) && (
        <p class="hint" role="status">
          {missing && !update.lesson ? needs : waitingForHost(at)}
        </p>
      )}
      <div class="row">
        <Button onClick={() => showSheet("rules")}>{t("How to play")}</Button>
        {host && missing > 0 && <Button onClick={once(fillUp)}>{t("Fill up with bots")}</Button>}
        {host && !missing && (
          <Order at={at} kind="primary" disabled={!ready} body={{ type: "start" }}>
            {t("Start")}
          </Order>
        )}
      </div>
    </div>
  );
}
