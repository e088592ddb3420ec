/** A table that is played over days, and any table that is about to close. */

import type { VNode } from "preact";
import { t } from "../../../platform/language";
import { Switch } from "../../../ui/controls";
import { momentOf } from "../../../ui/words";
import { type At, isPlaying, isSlow, order } from "../at";
import { Banner } from "../banners/Banner";
import { offerOf } from "../offers";

/** The host's switch, between games, and what it means for everyone. */
export function Pace({ at }: { at: At }) {
  const { session, update } = at;
  const slow = isSlow(update);
  const change = { type: "configure", pace: slow ? "live" : "days" } as const;
  return (
    <>
      {!isPlaying(update) && offerOf(update, change) && (
        <Switch label={t("Play over days")} on={slow} onChange={() => order(session, change)} />
      )}
      {update.closes && (
        <p class="hint">
          {t(
            `Take your turn when you can, and close the app in between. With no move, the table
            closes on {when}.`,
            { when: momentOf(update.closes) },
          )}
        </p>
      )}
    </>
  );
}

export function closingBanner({ session, update }: At): VNode | undefined {
  const closes = session.closes.value;
  if (!closes) return undefined;
  const when = momentOf(closes);
  return (
    <Banner
      text={
        isSlow(update)
          ? t("This table closes on {when}, unless someone plays.", { when })
          : t("This table closes on {when}.", { when })
      }
    />
  );
}
