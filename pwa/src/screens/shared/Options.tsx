import type { Game } from "../../games/catalogue";
import { Switch } from "../../ui/controls";

export type Chosen = Record<string, boolean>;

/** Of `chosen`, those that are on and that a table of this kind can have. */
export const possible = (game: Game, chosen: Chosen, onePhone: boolean): Chosen =>
  Object.fromEntries(
    offered(game, onePhone).flatMap((name) => (chosen[name] ? [[name, true]] : [])),
  );

const offered = (game: Game, onePhone: boolean): string[] =>
  game.options
    .filter((option) => !(onePhone ? option.several_phones : option.one_phone))
    .map(({ name }) => name);

interface Props {
  game: Game;
  chosen: Chosen;
  onePhone: boolean;
  onChange(chosen: Chosen): void;
}

export function Options({ game, chosen, onePhone, onChange }: Props) {
  return offered(game, onePhone).map((name) => {
    const { label = name, hint } = game.aboutOptions?.[name] ?? {};
    return (
      <div key={name}>
        <Switch
          label={label}
          on={Boolean(chosen[name])}
          onChange={(on) => onChange({ ...chosen, [name]: on })}
        />
        <p class="hint">{hint}</p>
      </div>
    );
  });
}
