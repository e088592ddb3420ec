import type { ComponentChildren } from "preact";
import { findGame } from "../../games/catalogue";
import { t } from "../../platform/language";
import { go } from "../../ui/history";
import { Icon } from "../../ui/Icon";

interface Props {
  game: string | undefined;
  to: string;
  children: ComponentChildren;
}

export function ReturnTile({ game, to, children }: Props) {
  const name = findGame(game)?.name;
  return (
    <button type="button" class="tile return" onClick={() => go(to)}>
      <span class="grow">
        <b>{name ? t("Return to {game}", { game: name }) : t("Return to your game")}</b>
        <small>{children}</small>
      </span>
      <Icon name="next" />
    </button>
  );
}
