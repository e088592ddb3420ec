import { signal } from "@preact/signals";
import { GAMES, type Game } from "../../games/catalogue";
import { t } from "../../platform/language";
import { Button } from "../../ui/controls";
import { go } from "../../ui/history";

export const PACK_GAME = GAMES.find((game) => game.pack);

const online = signal(navigator.onLine);
for (const event of ["online", "offline"])
  addEventListener(event, () => {
    online.value = navigator.onLine;
  });

interface Props {
  game: Game | undefined;
  /** False while no attempt has failed. It is then offered only if the browser is offline. */
  unreachable?: boolean;
}

/** The way on when the server cannot be reached, for a game whose phones can be its pack. */
export function PackOffer({ game, unreachable = true }: Props) {
  return (
    game?.pack &&
    (unreachable || !online.value) && (
      <Button onClick={() => go("/pack")}>
        {t("Play {game} with no signal", { game: game.name })}
      </Button>
    )
  );
}
