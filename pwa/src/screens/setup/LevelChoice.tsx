import { t } from "../../platform/language";

interface Props {
  levels: number;
  value: number;
  onChange(level: number): void;
}

export function LevelChoice({ levels, value, onChange }: Props) {
  return (
    <div>
      <label class="first-level">
        {t("Start at level")}
        <select value={value} onChange={(event) => onChange(Number(event.currentTarget.value))}>
          {Array.from({ length: levels }, (_, index) => (
            <option key={index} value={index + 1}>
              {index + 1}
            </option>
          ))}
        </select>
      </label>
      {value > 1 && <p class="hint">{t("Practice sets no best.")}</p>}
    </div>
  );
}
