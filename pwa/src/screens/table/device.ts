/** What this device does for a table by itself. */

import { useEffect, useRef } from "preact/hooks";
import type { Session } from "../../net/session";
import { unlocked, useUnlock, voice } from "../../platform/voice";
import { habit } from "../../storage/items";

/** Offers to be the one that speaks, for as long as it is wanted and able. */
export function useVoice(session: Session, wanted: boolean): void {
  const able = wanted && unlocked.value && Boolean(voice.value);
  const live = session.status.value === "live";
  useUnlock(wanted);
  useEffect(() => {
    if (live) session.offerToSpeak(able);
  }, [session, able, live]);
}

/** Keeps what this table's bots learn. What it already knew may be older than another table's. */
export function useHabit(session: Session): void {
  const told = session.status.value === "live" ? session.update.value?.habit : undefined;
  const kept = useRef(String(habit.current.peek()));
  useEffect(() => {
    if (!told || String(told) === kept.current) return;
    kept.current = String(told);
    habit.set(told);
  }, [told]);
}
