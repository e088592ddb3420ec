/** What a player missed at a slow table, shown once when they come back. */

import { useEffect, useState } from "preact/hooks";
import type { MatchView } from "../../generated/protocol";
import { t } from "../../platform/language";
import { stored } from "../../platform/storage";
import { Button } from "../../ui/controls";
import { Sheet } from "../../ui/Sheet";
import { once } from "../../ui/taps";
import { type At, isSlow } from "./at";

const KEPT = 40;
/** For each slow table, how far its game had got when the player last looked. */
const looked = stored<Record<string, string>>("looked", {});

/** `missed` is in words, and missing while the game is being fetched. */
export function useCatchUp(
  { session, update }: At,
  match: MatchView,
  missed: string[] | undefined,
): { open: boolean; close(): void } {
  const [returning, setReturning] = useState(true);
  const live = session.status.value === "live";
  const moves = ((match.since ?? []) as unknown[]).length + (match.forgotten ?? 0);
  const reached = `${match.number} ${match.turn} ${moves}`;
  const open =
    returning && Boolean(missed?.length) && looked.current.value[update.table] !== reached;
  useEffect(() => {
    // A page that comes back to the front always reconnects.
    if (!live) setReturning(true);
    if (!live || open || !missed || document.hidden) return;
    setReturning(false);
    if (!isSlow(update)) return;
    looked.change(({ [update.table]: _, ...others }) =>
      Object.fromEntries([[update.table, reached], ...Object.entries(others).slice(0, KEPT)]),
    );
  }, [live, open, reached, Boolean(missed), update.pace]);
  return { open, close: () => setReturning(false) };
}

interface Props {
  missed: string[];
  forgotten: number | undefined;
  onClose(): void;
}

export function CatchUp({ missed, forgotten, onClose }: Props) {
  return (
    <Sheet
      title={t("Since your last move")}
      onClose={onClose}
      footer={
        <Button kind="primary" onClick={once(onClose)}>
          {t("Back to the table")}
        </Button>
      }
    >
      {forgotten && (
        <p class="hint">
          {t(
            "{count, plural, one {# earlier move is not listed.} other {# earlier moves are not listed.}}",
            { count: forgotten },
          )}
        </p>
      )}
      <ol class="rows">
        {missed.map((words, index) => (
          <li key={index}>
            <span class="grow">{words}</span>
          </li>
        ))}
      </ol>
    </Sheet>
  );
}
