import { useState } from "preact/hooks";
import { GAMES, modeOptions } from "../../games/catalogue";
import { useWelcomeUpdate } from "../../platform/updates";
import { Confirm } from "../../ui/Confirm";
import { Button, Choice } from "../../ui/controls";
import { useSheet } from "../../ui/history";
import { capital, counted, isolate } from "../../ui/words";
import { Page } from "../shared/Page";
import { type At, hostName, isHost, isShared, order } from "./at";
import { Order } from "./Banner";
import { Banners } from "./Banners";
import { removing } from "./doubts";
import { Invitation } from "./Invitation";
import { Menu } from "./Menu";
import { People } from "./People";

export function Lobby({ at }: { at: At }) {
  const { session, update, game } = at;
  const host = isHost(update);
  const seated = update.seats.length;
  const misfit =
    seated < game.min_seats
      ? `${game.name} needs ${counted(game.min_seats - seated, "more player")}.`
      : seated > game.max_seats && `${game.name} takes at most ${game.max_seats} players.`;
  const [doomed, setDoomed] = useState<string>();
  const asking = useSheet("remove");
  const askToRemove = (name: string) => {
    setDoomed(name);
    asking.show();
  };
  useWelcomeUpdate();
  return (
    <Page title={game.name} action={<Menu at={at} />}>
      <Banners at={at} />
      {!update.one_phone && <Invitation code={update.table} />}
      <section>
        <h2 class="label">
          {seated} of {game.max_seats} seats{update.locked && " · locked"}
        </h2>
        <People at={at} remove={askToRemove} />
      </section>
      {host && seated < game.max_seats && (
        <Button icon="bot" onClick={() => order(session, { type: "add_bot" })}>
          Add a bot
        </Button>
      )}
      {host && GAMES.length > 1 && (
        <Choice
          compact
          legend="Game"
          value={game.id}
          onChange={(id) => order(session, { type: "choose", game: id })}
          options={GAMES.filter((other) => other.pass_round || !isShared(update)).map(
            ({ id, name, blurb }) => ({ value: id, label: name, hint: blurb }),
          )}
        />
      )}
      {game.modes.length > 1 &&
        (host ? (
          <Choice
            compact
            legend="Mode"
            value={update.mode}
            options={modeOptions(game)}
            onChange={(mode) => order(session, { type: "choose", game: game.id, mode })}
          />
        ) : (
          <p class="hint">
            <b>{capital(update.mode)}.</b> {game.aboutModes?.[update.mode]}
          </p>
        ))}
      <div class="page-foot">
        {(misfit || !host) && (
          <p class="hint" role="status">
            {misfit || `Waiting for ${isolate(hostName(update))} to start.`}
          </p>
        )}
        {host && (
          <Order at={at} kind="primary" disabled={Boolean(misfit)} body={{ type: "start" }}>
            Start
          </Order>
        )}
      </div>
      {asking.open && doomed && (
        <Confirm doubt={removing(at, doomed, asking.close)} onCancel={asking.close} />
      )}
    </Page>
  );
}
