import { useLayoutEffect, useRef } from "preact/hooks";
import type { Session } from "../../../net/session";
import { t } from "../../../platform/language";
import { TOAST_MS, toast } from "../../../ui/toasts";

/**
 * Tells what happened in updates that a newer one overtook. Playing them out would show an old
 * move on top of a new position, so they are put in words, in the order in which they happened.
 */
export function useRetelling(
  session: Session,
  match: number,
  retell: (events: unknown[]) => string | undefined,
): void {
  const latest = useRef(retell);
  latest.current = retell;
  useLayoutEffect(() => {
    let told: { version: number; words: string; when: number }[] = [];
    return session.onOvertaken(({ version, match: late }) => {
      const words = late?.number === match && latest.current(late.events as unknown[]);
      if (!words) return;
      const when = performance.now();
      told = [...told.filter((line) => when - line.when < TOAST_MS), { version, words, when }];
      told.sort((a, b) => a.version - b.version);
      toast(
        t("A moment ago: {sentences}", { sentences: told.map((line) => line.words).join(" ") }),
      );
    });
  }, [session, match]);
}
