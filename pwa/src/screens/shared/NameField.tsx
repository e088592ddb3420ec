import { NAME_LENGTH } from "../../generated/catalogue";
import { stored } from "../../platform/storage";

export const myName = stored("name", "");

export function NameField({
  label,
  value,
  onInput,
}: {
  label: string;
  value: string;
  onInput(name: string): void;
}) {
  return (
    <label>
      <span class="label">{label}</span>
      <input
        class="field"
        dir="auto"
        autocomplete="off"
        autocapitalize="words"
        spellcheck={false}
        placeholder={`Up to ${NAME_LENGTH} characters`}
        maxLength={NAME_LENGTH * 4}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}
