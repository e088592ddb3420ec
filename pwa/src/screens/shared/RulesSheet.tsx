import type { Game } from "../../games/catalogue";
import type { RulesProps } from "../../games/game";
import { useLoaded } from "../../ui/hooks";
import { Sheet } from "../../ui/Sheet";

export function RulesSheet({
  game,
  onClose,
  seats,
  mode,
}: { game: Game; onClose(): void } & Partial<RulesProps>) {
  const loaded = useLoaded(game.rules);
  return (
    <Sheet title={`How to play ${game.name}`} onClose={onClose}>
      <div class="prose stack">
        {loaded ? (
          <loaded.Rules seats={seats} mode={mode} />
        ) : (
          <p>
            {loaded === null
              ? "The rules could not be fetched. Check the connection, then reload."
              : "Fetching the rules…"}
          </p>
        )}
      </div>
    </Sheet>
  );
}
