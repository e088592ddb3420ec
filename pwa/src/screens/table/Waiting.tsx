/** A table that is waiting for someone: the nudge, and the bot that stands in. */

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { CUES, cue } from "../../platform/feedback";
import { t } from "../../platform/language";
import { isolate } from "../../ui/words";
import { type At, isPlaying, isSlow } from "./at";
import { Banner, Order } from "./Banner";
import { DAY_MS, mostMissed, waited } from "./missing";

const TICK_MS = 1000;
/** The phone's reading of the server's clock may be ahead, and an early nudge would be refused. */
const CLOCK_ERROR_MS = 250;

/** The server's time, which redraws the caller for as long as anyone is awaited. */
export function useWaitingClock({ session, update }: At): number {
  const [, tick] = useState(0);
  const ticking = update.seats.some((who) => who.awaited_since);
  useEffect(() => {
    const timer = ticking ? setInterval(() => tick(performance.now()), TICK_MS) : undefined;
    return () => clearInterval(timer);
  }, [ticking]);
  return session.clock.at() - CLOCK_ERROR_MS;
}

/** Rings each time that this phone's player is nudged. */
export function useNudges({ update }: At): void {
  const nudged = update.seats[update.seat ?? -1]?.nudged;
  useEffect(() => void (nudged && cue({ ...CUES.ask, buzz: [200, 100, 200] })), [nudged]);
}

/** For the player whom the table is, or was, waiting for. `sit` says that they are there. */
export function wantedBanner(at: At): VNode | undefined {
  const own = at.update.seats[at.update.seat ?? -1];
  if (!own?.reserved && (!own?.nudged || isSlow(at.update))) return undefined;
  return (
    <Banner
      text={own.reserved ? t("A bot is playing your seat.") : t("The others are waiting for you.")}
    >
      <Order at={at} kind="primary" body={{ type: "sit" }}>
        {own.reserved ? t("Take it back") : t("I’m here")}
      </Order>
    </Banner>
  );
}

export function missingBanner(at: At, now: number): VNode | undefined {
  const missing = mostMissed(at.update, now);
  if (!missing) return undefined;
  const { who, nudge, standIn } = missing;
  const name = isolate(who.name);
  let text = t("The table is waiting for {name}.", { name });
  if (isSlow(at.update))
    text = t("The table has waited {days} days for {name}.", {
      name,
      days: Math.floor(waited(who, now) / DAY_MS),
    });
  else if (who.away) text = t("{name} is away.", { name });
  return (
    <Banner text={text}>
      {nudge && (
        <Order at={at} body={{ type: "nudge", name: who.name }} disabled={nudge === "sent"}>
          {nudge === "sent" ? t("Nudged") : t("Nudge")}
        </Order>
      )}
      {standIn && (
        <Order at={at} body={{ type: "stand_in", name: who.name }}>
          {isPlaying(at.update) ? t("Let a bot play") : t("Let a bot stand in")}
        </Order>
      )}
    </Banner>
  );
}
