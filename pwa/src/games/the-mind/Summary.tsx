import { t } from "../../platform/language";
import { RecapView } from "./Recap";
import type { MindTable } from "./table";
import "./summary.css";

export const verdict = ({ view, seat }: MindTable): string => {
  if (view.phase !== "won") return t("Lost on level {level}", { level: view.level });
  return seat === null ? t("They won, together") : t("You won, together");
};

export function Summary({ table }: { table: MindTable }) {
  const { view, outcome } = table;
  const cleared = outcome?.scores?.[0] ?? 0;
  return (
    <>
      <div class="mind-progress" aria-hidden="true">
        {Array.from({ length: view.levels }, (_, level) => (
          <i key={level} class={level < cleared ? "cleared" : ""} />
        ))}
      </div>
      <p class="centred">
        {t(
          `{lives, plural, =0 {{cleared} of {levels} levels cleared.}
          one {{cleared} of {levels} levels cleared, with # life to spare.}
          other {{cleared} of {levels} levels cleared, with # lives to spare.}}`,
          { cleared, levels: view.levels, lives: view.lives },
        )}
      </p>
      <div class="mind-levels">
        {view.recaps?.toReversed().map((recap) => (
          <section key={recap.level}>
            <h3 class="label">{t("Level {level}", { level: recap.level })}</h3>
            <RecapView table={table} recap={recap} />
          </section>
        ))}
      </div>
    </>
  );
}
