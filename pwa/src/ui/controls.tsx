import type { ComponentChildren } from "preact";
import { useId, useReducer } from "preact/hooks";
import { Icon, type IconName } from "./Icon";

interface ButtonProps {
  kind?: "primary" | "quiet" | "danger";
  icon?: IconName;
  disabled?: boolean;
  /** Without this, the button submits its form. */
  onClick?: () => void;
  children: ComponentChildren;
}

export function Button({ kind, icon, disabled, onClick, children }: ButtonProps) {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button ${kind ?? ""}`}
      disabled={disabled}
      onClick={onClick}
    >
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </button>
  );
}

export function Switch({
  label,
  on,
  onChange,
}: {
  label: string;
  on: boolean;
  onChange(on: boolean): void;
}) {
  return (
    <button
      type="button"
      class="switch"
      role="switch"
      aria-checked={on}
      onClick={() => onChange(!on)}
    >
      {label}
      <i />
    </button>
  );
}

export interface Option<T> {
  value: T;
  label: string;
  hint?: string | undefined;
}

interface ChoiceProps<T> {
  legend: string;
  /** The options speak for themselves, so only a screen reader is given the legend. */
  plain?: boolean;
  options: Option<T>[];
  value: T;
  /** If it returns a promise, the choice goes back to `value` when that settles. */
  onChange(value: NoInfer<T>): unknown;
}

/** Side by side, with the chosen option's hint beneath. */
export function Choice<T extends string | number>({
  legend,
  plain,
  options,
  value,
  onChange,
}: ChoiceProps<T>) {
  const name = useId();
  // The browser marks a radio at once, even if the choice is then refused.
  const [, redraw] = useReducer((count: number, _: unknown) => count + 1, 0);
  const hint = options.find((option) => option.value === value)?.hint;
  return (
    <fieldset>
      <legend class={plain ? "unseen" : "label"}>{legend}</legend>
      <div class="choice">
        {options.map((option) => (
          <label key={option.value}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => Promise.resolve(onChange(option.value)).then(redraw)}
            />
            <b>{option.label}</b>
          </label>
        ))}
      </div>
      {hint && <p class="hint">{hint}</p>}
    </fieldset>
  );
}
