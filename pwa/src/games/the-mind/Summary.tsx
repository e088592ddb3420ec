import { t } from "../../platform/language";
import { classes } from "../../ui/board";
import { Button } from "../../ui/controls";
import { useSheet } from "../../ui/history";
import { Sheet } from "../../ui/Sheet";
import { Moments } from "./Moments";
import { RecapView } from "./Recap";
import { Sunrise } from "./Sunrise";
import type { MindTable } from "./table";
import "./summary.css";

export function verdict({ view: { phase, level }, seat }: MindTable): string {
  if (phase === "won") return seat === null ? t("They won, together") : t("You won, together");
  return seat === null
    ? t("They reached level {level}", { level })
    : t("You reached level {level}", { level });
}

function againstBest({ view, best, seat }: MindTable, cleared: number): string {
  if (view.practice) return t("Practice sets no best.");
  // A big screen has no history, so the team may have done better at another table.
  if (seat === null)
    return best
      ? t("Their best at this table before: {best, plural, one {# level} other {# levels}}.", {
          best,
        })
      : "";
  if (best === undefined) return cleared ? t("This team’s first score, and the one to beat.") : "";
  if (cleared > best)
    return t(
      "A new best for this team! Before, it was {best, plural, one {# level} other {# levels}}.",
      { best },
    );
  if (!best) return "";
  return cleared === best
    ? t("That equals this team’s best.")
    : t("This team’s best is {best, plural, one {# level} other {# levels}}.", { best });
}

export function Summary({ table }: { table: MindTable }) {
  const { view, best } = table;
  const { level, levels, lives, practice = 1, recaps = [] } = view;
  const charts = useSheet("levels");
  const won = view.phase === "won";
  const cleared = won ? level : level - 1;
  const record = view.practice ? undefined : best;
  return (
    <div class="mind-ending">
      {won && <Sunrise />}
      <div class="mind-progress" aria-hidden="true">
        {Array.from({ length: levels }, (_, index) => index + 1).map((each) => (
          <i
            key={each}
            class={classes({ cleared: practice <= each && each <= cleared, best: each === record })}
          />
        ))}
      </div>
      <p>
        {won
          ? t(
              "{lives, plural, one {The last level, with # life to spare.} other {The last level, with # lives to spare.}}",
              { lives },
            )
          : t("The lives ran out with {cleared} of {levels} levels cleared.", {
              cleared: cleared - practice + 1,
              levels: levels - practice + 1,
            })}{" "}
        <span class={classes({ "mind-best": true, beaten: cleared > (record ?? Infinity) })}>
          {againstBest(table, cleared)}
        </span>
      </p>
      <Moments table={table} />
      {recaps.length > 0 && (
        <Button kind="quiet" onClick={charts.show}>
          {t("See each level")}
        </Button>
      )}
      {charts.open && (
        <Sheet title={t("Each level")} onClose={charts.close}>
          {recaps.toReversed().map((recap) => (
            <section key={recap.level}>
              <h3 class="label">{t("Level {level}", { level: recap.level })}</h3>
              <RecapView table={table} recap={recap} />
            </section>
          ))}
        </Sheet>
      )}
    </div>
  );
}
