import type { ComponentChildren } from "preact";
import type { Game } from "../../games/catalogue";
import type { RulesProps } from "../../games/game";
import { t } from "../../platform/language";
import { Button } from "../../ui/controls";
import { useLoaded } from "../../ui/hooks";
import { Sheet } from "../../ui/Sheet";

interface Props extends Partial<RulesProps> {
  game: Game;
  /** Starts the lesson. A game in progress offers none. */
  learn?: (() => void) | undefined;
  /** Other ways to have the lesson. */
  children?: ComponentChildren;
  onClose(): void;
}

/** The one way to learn a game: its lesson first, then its rules. */
export function RulesSheet({ game, learn, children, onClose, seats, mode }: Props) {
  const loaded = useLoaded(game.rules);
  return (
    <Sheet title={t("How to play {game}", { game: game.name })} onClose={onClose}>
      {learn && (
        <Button kind="primary" onClick={learn}>
          {t("Learn by playing")}
        </Button>
      )}
      {children}
      <div class="prose stack">
        {loaded ? (
          <loaded.Rules seats={seats} mode={mode} />
        ) : (
          <p>
            {loaded === null
              ? t("The rules could not be fetched. Check the connection, then reload.")
              : t("Fetching the rules…")}
          </p>
        )}
      </div>
    </Sheet>
  );
}
