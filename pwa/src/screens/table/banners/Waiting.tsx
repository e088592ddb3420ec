/** A table that is waiting for someone: the nudge, and the bot that stands in. */

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { SeatView } from "../../../generated/protocol";
import { CUES, cue } from "../../../platform/feedback";
import { t } from "../../../platform/language";
import { isolate } from "../../../ui/words";
import { type At, DAY_MS, isPlaying, isSlow, me } from "../at";
import { Order } from "../Order";
import type { May } from "../offers";
import { Banner } from "./Banner";

/** Rings each time that this phone's player is nudged. */
export function useNudges({ update }: At): void {
  const nudged = me(update)?.nudged;
  useEffect(() => void (nudged && cue({ ...CUES.ask, buzz: [200, 100, 200] })), [nudged]);
}

/** For the person whom the table is, or was, waiting for. Any command says that they are there. */
export function wantedBanner(at: At): VNode | undefined {
  const own = me(at.update);
  if (own?.resigned && isPlaying(at.update))
    return <Banner text={t("You have resigned. A bot plays out your seat.")} />;
  if (!own?.reserved && (!own?.nudged || isSlow(at.update))) return undefined;
  const plays = own.reserved || own.queued || (at.update.seat !== undefined && !own.resting);
  return (
    <Banner
      text={own.reserved ? t("A bot is playing your seat.") : t("The others are waiting for you.")}
    >
      <Order at={at} kind="primary" body={{ type: plays ? "sit" : "sit_out" }}>
        {own.reserved ? t("Take it back") : t("I’m here")}
      </Order>
    </Banner>
  );
}

/** Of the people about whom something can be done, the one who has been awaited longest. */
export function missingBanner(at: At, may: May): VNode | undefined {
  const { session, update } = at;
  const now = session.clock.at();
  const waited = (who: SeatView) => now - (who.awaited_since ?? now);
  // Over days a nudge is no news, and stays behind the avatar.
  const nudging = ({ name, away, nudged }: SeatView) =>
    !away && !isSlow(update) && Boolean(nudged || may({ type: "nudge", name }));
  const everyone: SeatView[] = [...update.seats, ...(update.watchers ?? [])];
  const who = everyone
    .filter((who) => !who.bot && who !== me(update) && (isPlaying(update) || who.awaited_since))
    .sort((a, b) => waited(b) - waited(a))
    .find((who) => nudging(who) || may({ type: "stand_in", name: who.name }));
  if (!who) return undefined;
  const name = isolate(who.name);
  const nudge = { type: "nudge", name: who.name } as const;
  const standIn = { type: "stand_in", name: who.name } as const;
  let text = t("The table is waiting for {name}.", { name });
  if (isSlow(update))
    text = t("The table has waited {days} days for {name}.", {
      name,
      days: Math.floor(waited(who) / DAY_MS),
    });
  else if (who.away) text = t("{name} is away.", { name });
  return (
    <Banner text={text}>
      {nudging(who) && (
        <Order at={at} body={nudge} disabled={!may(nudge)}>
          {may(nudge) ? t("Nudge") : t("Nudged")}
        </Order>
      )}
      {may(standIn) && (
        <Order at={at} body={standIn}>
          {isPlaying(update) ? t("Let a bot play") : t("Go on without them")}
        </Order>
      )}
    </Banner>
  );
}
