import { findGame, modeName } from "../../games/catalogue";
import type { Glimpse } from "../../generated/protocol";
import { t } from "../../platform/language";
import { Avatar } from "../../ui/Seat";
import { isolate, listed } from "../../ui/words";
import { Art } from "../shared/GameFace";

/** What a guest is invited to, before they are asked for anything. */
export function Welcome({
  glimpse: { host, players, playing, title, ...table },
}: {
  glimpse: Glimpse;
}) {
  const game = findGame(table.game);
  if (!game) return null;
  const names = listed(players.map(isolate));
  return (
    <section class="welcome">
      <Art game={game} />
      <h2>
        {host && !title
          ? t("{host} invites you to {game}", { host: isolate(host), game: game.name })
          : t("You are invited to {game}", { game: title ? isolate(title) : game.name })}
      </h2>
      <p>
        {title && <b>{game.name}. </b>}
        {table.mode !== game.modes[0] && <b>{modeName(game, table.mode)}. </b>}
        {game.goal}
      </p>
      {players.length > 0 && (
        <>
          <div class="faces">
            {players.map((name, seat) => (
              <Avatar key={name} seat={seat} who={{ name }} />
            ))}
          </div>
          <p class="hint">
            {playing
              ? t("Playing now: {names}. You can watch, and join the next game.", { names })
              : t("At the table: {names}", { names })}
          </p>
        </>
      )}
    </section>
  );
}
