import type { ComponentChildren } from "preact";
import { findGame } from "../../games/catalogue";
import { go } from "../../ui/history";
import { Icon } from "../../ui/Icon";

interface Props {
  game: string | undefined;
  to: string;
  children: ComponentChildren;
}

export function ReturnTile({ game, to, children }: Props) {
  return (
    <button type="button" class="tile return" onClick={() => go(to)}>
      <span class="grow">
        <b>Return to {findGame(game)?.name ?? "your game"}</b>
        <small>{children}</small>
      </span>
      <Icon name="next" />
    </button>
  );
}
