import type { Game } from "../../games/catalogue";
import { t } from "../../platform/language";
import { Icon } from "../../ui/Icon";

export function Art({ game }: { game: Game }) {
  return (
    <span class="tile-art" aria-hidden="true">
      <game.Art />
    </span>
  );
}

/** How many can play, and for how long. */
export function Facts({ game: { min_seats: least, max_seats: most, minutes } }: { game: Game }) {
  return (
    <small class="facts">
      <span aria-hidden="true">
        <Icon name="person" />
        {least}–{most}
      </span>
      <span class="unseen">{t("{least}–{most} players", { least, most })},</span>{" "}
      <span>{t("{minutes} min", { minutes })}</span>
    </small>
  );
}
