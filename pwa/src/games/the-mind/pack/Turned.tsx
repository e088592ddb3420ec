/**
 * The end of a blind level. The phones share no clock, so each counts back from one tap that all
 * make together. A tap that was out of step can be made again, which one at the start could not.
 */

import { locale, t } from "../../../platform/language";
import { Button } from "../../../ui/controls";
import { once } from "../../../ui/taps";
import { MindCard } from "../MindCard";
import { Onward } from "./Onward";
import type { Part } from "./part";

const inSeconds = (ms: number): string =>
  (ms / 1000).toLocaleString(locale.value, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

export function Turned({ part: { now, take } }: { part: Part }) {
  const { played, turnedAt = 0, team } = now;
  return (
    <div class="pack-body">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section class="pack-times" tabIndex={0} aria-labelledby="pack-ago">
        <h2 id="pack-ago" class="label">
          {played.length ? t("How long ago") : t("You played no card")}
        </h2>
        <ol style={{ "--across": Math.ceil(Math.sqrt(played.length + 1)) }}>
          {played.map(({ card, at }) => (
            <li key={card}>
              <MindCard value={card} />
              {t("{seconds} s", { seconds: inSeconds(turnedAt - at) })}
            </li>
          ))}
        </ol>
      </section>
      <div class="pack-foot">
        <p class="hint">
          {t(`Read out everyone’s cards, oldest first. A card costs a life if lower ones came
            later, and those are then left out.`)}
        </p>
        <div class="row">
          {team && <Button onClick={once(() => take(["mistake", 0]))}>{t("Lose a life")}</Button>}
          <Onward label={t("Level cleared")} act={() => take(["clear"])} />
        </div>
        <Button kind="quiet" onClick={() => take(["turn", Date.now()])}>
          {t("Tap together again")}
        </Button>
      </div>
    </div>
  );
}
