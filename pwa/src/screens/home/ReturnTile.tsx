import type { ComponentChildren } from "preact";
import { findGame } from "../../games/catalogue";
import { t } from "../../platform/language";
import { go } from "../../ui/history";
import { Art } from "../shared/GameFace";

interface Props {
  game: string | undefined;
  to: string;
  title?: string | undefined;
  kind?: "my-turn" | "waiting" | "closed";
  children: ComponentChildren;
}

export function ReturnTile({ game: id, to, title, kind, children }: Props) {
  const game = findGame(id);
  const returnTo = game ? t("Return to {game}", { game: game.name }) : t("Return to your game");
  return (
    <button type="button" class={`tile return ${kind ?? ""}`} onClick={() => go(to)}>
      {game && <Art game={game} />}
      <span class="grow">
        <b>{title ? <bdi>{title}</bdi> : kind === "closed" ? game?.name : returnTo}</b>
        <small>{children}</small>
      </span>
    </button>
  );
}
