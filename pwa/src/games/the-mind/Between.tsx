import { t } from "../../platform/language";
import { Button } from "../../ui/controls";
import { Icon } from "../../ui/Icon";
import { Numeral } from "../../ui/Numeral";
import { Partner } from "./Partner";
import { RecapView } from "./Recap";
import { type MindTable, REWARD_ICONS, rewardFor } from "./table";

/** Before a deal: the level just played, or a welcome to the first. */
export function Between({ table, showPile }: { table: MindTable; showPile(): void }) {
  const recap = table.view.recaps?.at(-1);
  const cleared = table.view.level - 1;
  const { level, practice = 1 } = table.view;
  if (level === practice) {
    return (
      <div class="mind-between first">
        <span class="mind-level">
          <Numeral value={level} />
        </span>
        <h2>{t("{level, plural, one {One card each} other {# cards each}}", { level })}</h2>
        <p class="hint">
          {table.view.blind
            ? t("Play them lowest first, face down.")
            : t("Play them lowest first.")}{" "}
          {t("No talking and no signs: all you share is time.")}
        </p>
        <Partner table={table} />
      </div>
    );
  }
  const reward = rewardFor(cleared);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div class="mind-between" tabIndex={0}>
      <div role="status">
        <h2>{t("Level {level} cleared", { level: cleared })}</h2>
        {reward && (
          <p class="mind-reward">
            <Icon name={REWARD_ICONS[reward]} />{" "}
            {reward === "life" ? t("The team earns a life") : t("The team earns a shuriken")}
          </p>
        )}
      </div>
      <Partner table={table} />
      {recap && <RecapView table={table} recap={recap} />}
      <Button kind="quiet" onClick={showPile}>
        {t("See the pile")}
      </Button>
    </div>
  );
}
