import type { SetStrength } from "../../generated/protocol";
import { t } from "../../platform/language";
import { Choice } from "../../ui/controls";

export type Strength = SetStrength["strength"];

export const botInWords = (strength: Strength = "medium"): string =>
  ({ easy: t("gentle bot"), medium: t("bot"), hard: t("expert bot") })[strength];

export function StrengthChoice({
  value,
  onChange,
}: {
  value: Strength;
  onChange(strength: Strength): unknown;
}) {
  return (
    <Choice<Strength>
      legend={t("Strength")}
      value={value}
      onChange={onChange}
      options={[
        { value: "easy", label: t("Gentle"), hint: t("For a first game, or a young child.") },
        { value: "medium", label: t("Steady"), hint: t("Plays a sensible game.") },
        {
          value: "hard",
          label: t("Expert"),
          hint: t("Thinks ahead, and sees no more than you do."),
        },
      ]}
    />
  );
}
