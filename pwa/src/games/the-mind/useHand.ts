import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { cue } from "../../platform/feedback";
import { t } from "../../platform/language";
import { announce } from "../../ui/toasts";
import { cardCue } from "./sounds";
import { type MindTable, mayPlay } from "./table";

/** Two touches closer than this are one bounce of the thumb. */
const DOUBLE_TAP_MS = 160;
const GO_MS = 900;

export interface Hand {
  /** Lowest first, without those that are on their way to the pile. */
  cards: number[];
  sent: number[];
  /** How long the count-in has left; 0 once it is over. */
  countIn: number;
  /** True for a moment as it ends. A muted iPhone has no other way to say so. */
  go: boolean;
  playable: boolean;
  /** A higher card has been tapped, and nothing has been played since. */
  reachedHigher: boolean;
  reachHigher(): void;
  /** Plays `cards[0]` as it was drawn, and never whatever has become the lowest since. */
  play(tapped: number): void;
}

export function useHand(table: MindTable): Hand {
  const { view } = table;
  const [sent, setSent] = useState<number[]>([]);
  const [reachedAt, setReachedAt] = useState<string>();
  const last = useRef({ tapped: -Infinity }).current;
  const countIn = useCountIn(table);
  const go = useJustEnded(countIn > 0) && Boolean(view.go_at);
  const cards = view.hand.filter((card) => !sent.includes(card));
  const [card] = cards;
  const position = `${view.level} ${view.pile.length} ${card}`;
  const playable = card !== undefined && table.live && !countIn && mayPlay(table, card);
  return {
    cards,
    sent: sent.filter((card) => view.hand.includes(card)),
    countIn,
    go,
    playable,
    reachedHigher: reachedAt === position,
    reachHigher: () => setReachedAt(position),
    async play(tapped) {
      // Either way round, so that one touch on a wrong clock does not swallow those after it.
      if (!playable || Math.abs(tapped - last.tapped) < DOUBLE_TAP_MS) return;
      last.tapped = tapped;
      const answered = table.move(["play", card], tapped);
      setSent((now) => [...now, card]);
      cue(cardCue(view.blind ? null : card, true));
      await answered;
      setSent((now) => now.filter((other) => other !== card));
    },
  };
}

function useJustEnded(running: boolean): boolean {
  const [recent, setRecent] = useState(false);
  useLayoutEffect(() => {
    if (running) return setRecent(true);
    const timer = setTimeout(() => setRecent(false), GO_MS);
    return () => clearTimeout(timer);
  }, [running]);
  return recent && !running;
}

function useCountIn(table: MindTable): number {
  const goAt = table.view.go_at ?? 0;
  const [wakes, setWakes] = useState(0);
  const over = useRef(0);
  // Once over it stays over, even if a better reading of the clock sets it back a little.
  const left = over.current === goAt ? 0 : Math.max(0, goAt - table.now());
  if (!left && table.live) over.current = goAt;
  useEffect(() => {
    if (!left) return;
    const timer = setTimeout(() => {
      if (table.now() >= goAt) {
        cue({ notes: [-12, -5], ring: 1, buzz: [15, 60, 15, 60, 70] });
        announce(t("Play."));
      }
      setWakes(wakes + 1);
    }, goAt - table.now());
    return () => clearTimeout(timer);
  }, [goAt, wakes, table.live]);
  return left;
}
