import type { Game } from "../../games/catalogue";
import type { RulesProps } from "../../games/game";
import { t } from "../../platform/language";
import { useLoaded } from "../../ui/hooks";
import { Sheet } from "../../ui/Sheet";
import { LearnButton } from "../lesson/offer";

export function RulesSheet({
  game,
  onClose,
  seats,
  mode,
}: { game: Game; onClose(): void } & Partial<RulesProps>) {
  const loaded = useLoaded(game.rules);
  return (
    <Sheet title={t("How to play {game}", { game: game.name })} onClose={onClose}>
      <LearnButton kind="primary" />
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
