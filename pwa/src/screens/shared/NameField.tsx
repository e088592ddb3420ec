import { useEffect, useId, useRef } from "preact/hooks";
import { NAME_LENGTH } from "../../generated/catalogue";
import { t } from "../../platform/language";

interface Props {
  label: string;
  value: string;
  most?: number;
  /** Why this name was refused. It marks the field, and brings the focus to it. */
  error?: string | undefined;
  onInput(name: string): void;
}

export function NameField({ label, value, most = NAME_LENGTH, error, onInput }: Props) {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => void (error && input.current?.focus()), [error]);
  return (
    <div class="name-field">
      <label class="label" for={id}>
        {label}
      </label>
      <input
        id={id}
        ref={input}
        class="field"
        dir="auto"
        autocomplete="off"
        autocapitalize="words"
        spellcheck={false}
        placeholder={t("Up to {most} characters", { most })}
        maxLength={most * 4}
        aria-invalid={Boolean(error)}
        aria-describedby={error && `${id}-error`}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      {error && (
        <p class="error field-error" id={`${id}-error`} role="alert">
          {error}
        </p>
      )}
    </div>
  );
}
