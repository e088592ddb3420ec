/** What a game's screen is given, on a phone and on a display alike. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { TableView } from "../../../games/game";
import type { MatchView, Tap } from "../../../generated/protocol";
import type { Session } from "../../../net/session";
import { toast } from "../../../ui/toasts";
import { explain } from "../../shared/refusals";
import { type At, isSlow } from "../at";

/** How long the last move stays in view before a cover or the result, unless a game asks more. */
const LANDING_MS = 1200;

/** Keeps a cover or the result back, so that the move before it is seen. */
export function useHold(session: Session): {
  held: boolean;
  hold(ms: number): void;
  release(): void;
} {
  const [held, setHeld] = useState(false);
  const timer = useRef<{ id?: ReturnType<typeof setTimeout>; until: number }>({ until: 0 }).current;
  useEffect(() => () => clearTimeout(timer.id), []);
  const hold = (ms: number) => {
    if (performance.now() + ms < timer.until) return;
    timer.until = performance.now() + ms;
    clearTimeout(timer.id);
    timer.id = setTimeout(() => setHeld(false), ms);
    setHeld(true);
  };
  useLayoutEffect(
    () =>
      session.onUpdate(({ match }) => {
        if ((match?.cover || match?.outcome) && (match.events as unknown[] | undefined)?.length)
          hold(LANDING_MS);
      }),
    [session],
  );
  const release = () => {
    timer.until = 0;
    setHeld(false);
  };
  return { held, hold, release };
}

let lastTap = "";

export function tableOf(
  { session, update }: At,
  match: MatchView,
  hold: TableView["hold"],
): TableView {
  return {
    view: match.view,
    moves: (match.moves ?? []) as Tap["move"][],
    seat: update.seat ?? null,
    seats: isSlow(update) ? update.seats.map((who) => ({ ...who, away: false })) : update.seats,
    awaited: match.awaited ?? [],
    recent: (match.recent ?? []) as unknown[][],
    mode: update.mode,
    options: update.options ?? {},
    onePhone: Boolean(update.one_phone),
    outcome: match.outcome,
    best: match.best,
    speaks: update.speaks,
    live: session.takesTaps,
    hold,
    now: () => session.clock.at(),
    async move(move, tapped) {
      const tap = { match: match.number, turn: match.turn, move };
      const repeated = lastTap === JSON.stringify(tap);
      lastTap = JSON.stringify(tap);
      const answer = await session.move(tap, tapped);
      // The second of a double tap is stale because the first was made, which is no news.
      if (answer.type === "refused" && !(repeated && answer.code === "stale"))
        toast(explain(answer));
      return answer.type === "done";
    },
    onEvents: (listener) =>
      session.onUpdate(({ match: next }) => {
        if (next?.number === match.number && next.events)
          listener(next.events as unknown[], next.view);
      }),
  };
}
