import { useEffect, useRef, useState } from "preact/hooks";
import type { LinkTable } from "./table";

const RENEW_MS = 200;
const HOLD_MS = 1000;

interface Showing {
  open: boolean;
  show(): void;
  dismiss: (() => void) | undefined;
}

/** Whether the last round's scoring is on show, in place of the board. */
export function useScoring(table: LinkTable): Showing {
  const [inPlay, inReplay] = [useUntilDismissed(table), useWhenAsked(table)];
  return table.replay ? inReplay : inPlay;
}

/** Only when it is asked for, and only until the next step. */
function useWhenAsked({ view }: LinkTable): Showing {
  const [asked, ask] = useState<LinkTable["view"]>();
  return { open: asked === view, show: () => ask(view), dismiss: () => ask(undefined) };
}

/** Until each player has dismissed it, or has asked for a hint, which needs the board. */
function useUntilDismissed(table: LinkTable): Showing {
  const { view, seats } = table;
  const round = view.last_round?.round ?? 0;
  // A page that opens once everyone has laid a tile has missed the moment for it.
  const [missed] = useState(view.board.length >= seats.length ? round : Math.max(0, round - 1));
  const [seen, setSeen] = useState<Record<number, number>>({});
  // A phone passed round has no seat between turns, but is still in the last player's hands.
  const holder = useRef(-1);
  holder.current = table.seat ?? holder.current;
  const open = !table.outcome && round > (seen[holder.current] ?? missed);
  const passing = open && table.onePhone && table.seat === null;
  const mark = (seat: number, upTo: number) => setSeen((seen) => ({ ...seen, [seat]: upTo }));
  useEffect(() => table.hint && mark(holder.current, round), [table.hint]);
  // There the shell's "Pass the phone on" is the way out, so the cover waits for it.
  useEffect(() => {
    if (!passing) return;
    const reader = holder.current;
    const timer = setInterval(() => table.hold(HOLD_MS), RENEW_MS);
    table.hold(HOLD_MS);
    return () => {
      clearInterval(timer);
      mark(reader, round);
    };
  }, [passing]);
  return {
    open,
    show: () => mark(holder.current, 0),
    dismiss: passing ? undefined : () => mark(holder.current, round),
  };
}
