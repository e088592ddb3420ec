import type { ComponentChildren } from "preact";
import { findGame } from "../../games/catalogue";
import { t } from "../../platform/language";
import { go } from "../../ui/history";
import { Icon } from "../../ui/Icon";

interface Props {
  game: string | undefined;
  to: string;
  kind?: "my-turn" | "waiting" | "closed";
  children: ComponentChildren;
}

export function ReturnTile({ game, to, kind, children }: Props) {
  const name = findGame(game)?.name;
  const returnTo = name ? t("Return to {game}", { game: name }) : t("Return to your game");
  return (
    <button type="button" class={`tile return ${kind ?? ""}`} onClick={() => go(to)}>
      <span class="grow">
        <b>{kind === "closed" ? name : returnTo}</b>
        <small>{children}</small>
      </span>
      <Icon name="next" />
    </button>
  );
}
