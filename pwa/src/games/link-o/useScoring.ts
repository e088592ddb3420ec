import { useEffect, useRef, useState } from "preact/hooks";
import type { LinkTable } from "./table";

const RENEW_MS = 200;
const HOLD_MS = 600;

/** Whether the last round's scoring is on show. It is until each player has dismissed it. */
export function useScoring(table: LinkTable): { open: boolean; show(): void; dismiss(): void } {
  const { view, seats } = table;
  const round = view.last_round?.round ?? 0;
  // A page that opens once everyone has laid a tile has missed the moment for it.
  const [missed] = useState(view.board.length >= seats.length ? round : 0);
  const [seen, setSeen] = useState<Record<number, number>>({});
  // A phone passed round has no seat between turns, but is still in the last player's hands.
  const holder = useRef(-1);
  holder.current = table.seat ?? holder.current;
  const open = !table.outcome && round > (seen[holder.current] ?? missed);
  const covering = open && table.onePhone && table.seat === null;
  useEffect(() => {
    if (!covering) return;
    const timer = setInterval(() => table.hold(HOLD_MS), RENEW_MS);
    return () => clearInterval(timer);
  }, [covering]);
  return {
    open,
    show: () => setSeen({ ...seen, [holder.current]: 0 }),
    dismiss: () => setSeen({ ...seen, [holder.current]: round }),
  };
}
