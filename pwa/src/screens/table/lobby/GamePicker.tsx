import { useReducer } from "preact/hooks";
import { GAMES } from "../../../games/catalogue";
import { t } from "../../../platform/language";
import { showSheet } from "../../../ui/history";
import { Icon } from "../../../ui/Icon";
import { Art, Facts } from "../../shared/GameFace";
import { type At, order, whoSitsOut } from "../at";
import { termsOf } from "../menu/TableOptions";
import { offerOf } from "../offers";

/** The host's choice of game, and the way to its options. */
export function GamePicker({ at }: { at: At }) {
  const { session, update } = at;
  // The browser marks a radio at once, even if the choice is then refused.
  const [, redraw] = useReducer((count: number, _: unknown) => count + 1, 0);
  const terms = termsOf(at).map(({ label }) => label);
  return (
    <fieldset class="picker" aria-label={t("Game")}>
      {GAMES.filter(({ id }) => offerOf(update, { type: "choose", game: id })).map((game) => (
        <label key={game.id}>
          <input
            type="radio"
            name="game"
            checked={game === at.game}
            onChange={() => order(session, { type: "choose", game: game.id }).then(redraw)}
          />
          <Art game={game} />
          <b translate={false}>{game.name}</b>
          <Facts game={game} />
          <small>{whoSitsOut(update, game.id, { briefly: true })}</small>
        </label>
      ))}
      <button type="button" onClick={() => showSheet("options")}>
        <Icon name="sliders" />
        <b>{t("Options")}</b>
        <small>{terms.join(" · ")}</small>
      </button>
    </fieldset>
  );
}
