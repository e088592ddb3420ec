import { useReducer } from "preact/hooks";
import { GAMES } from "../../../games/catalogue";
import { t } from "../../../platform/language";
import { showSheet } from "../../../ui/history";
import { Icon } from "../../../ui/Icon";
import { Name } from "../../../ui/Name";
import { Art, Facts } from "../../shared/GameFace";
import { type At, order } from "../at";
import { mayArrange, termsOf } from "../menu/TableOptions";
import { offerOf } from "../offers";

const NAMED = 2;

/** The host's choice of game, and the way to its options. */
export function GamePicker({ at }: { at: At }) {
  const { session, update } = at;
  // The browser marks a radio at once, even if the choice is then refused.
  const [, redraw] = useReducer((count: number, _: unknown) => count + 1, 0);
  const terms = termsOf(at).map(({ label }) => label);
  const adjustable = mayArrange(at) || terms.length > 0 || at.game.options.length > 0;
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
          <LeftOut names={update.left_out?.[game.id] ?? []} />
        </label>
      ))}
      {adjustable && (
        <button type="button" onClick={() => showSheet("options")}>
          <Icon name="sliders" />
          <b>{t("Options")}</b>
          <small>{terms.join(" · ")}</small>
        </button>
      )}
    </fieldset>
  );
}

function LeftOut({ names }: { names: string[] }) {
  if (!names.length) return null;
  const among = names.map((name) => ({ name }));
  return (
    <small class="left-out">
      <i>{t("Sitting out:")}</i>{" "}
      {names.slice(0, NAMED).map((name) => (
        <Name key={name} name={name} among={among} />
      ))}
      {names.length > NAMED && <span>+{names.length - NAMED}</span>}
    </small>
  );
}
