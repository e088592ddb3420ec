/** What a player who is not looking hears and feels. None of it tells more than the screen does. */

import { useLayoutEffect, useRef } from "preact/hooks";
import type { View } from "../../generated/the-mind";
import { type Cue, cue } from "../../platform/feedback";
import { t } from "../../platform/language";
import { say, useSpeakerOn } from "../../platform/voice";
import { announce } from "../../ui/toasts";
import { allThumbsDown, type Held, type MindTable } from "./table";

const PENTATONIC = [0, 2, 4, 7, 9];
const CHORD = [0, 7, 12, 16, 19, 24, 28];
const BETWEEN_CARDS_MS = 130;
/** A replay can jump, and a phone can have been away. */
const MOST_AT_ONCE = 3;

/** Higher cards ring higher, on a scale in which any run of them is a tune. */
function noteOf(card: number | null): number {
  const degree = Math.floor((card ?? 35) / 7);
  return Math.floor(degree / 5) * 12 + (PENTATONIC[degree % 5] ?? 0) - 5;
}

/** Another's card is one pulse, and your own is two. */
export const cardCue = (card: number | null, own = false): Cue => ({
  notes: [noteOf(card)],
  buzz: own ? [20, 40, 20] : [45],
});

/** It gains a note with each card. */
export function runCue(run: Held[]): Cue {
  const root = noteOf(run.at(-1)?.[1] ?? null) - 12;
  const notes = CHORD.slice(0, run.length + 1).map((note) => root + note);
  return { notes, step: 0.035, ring: 1.3, buzz: notes.flatMap(() => [25, 25]) };
}

export const runInWords = (run: Held[]): string =>
  t("{count, plural, =2 {So close, and in order} other {A run of #}}", { count: run.length });

/** Close plays can be reordered, but each player's own cards keep their order. */
function laidSince(before: View, now: View): View["pile"] {
  if (before.phase !== "playing" || (now.phase === "playing" && now.level !== before.level))
    return [];
  const had = (seat: number) => before.pile.filter(([player]) => player === seat).length;
  const nth = (seat: number, index: number) =>
    now.pile.slice(0, index).filter(([player]) => player === seat).length;
  return now.pile.filter(([seat], index) => nth(seat, index) >= had(seat)).slice(-MOST_AT_ONCE);
}

/** From the views and not their events, since the update of a close play is often overtaken. */
export function useSounds(table: MindTable): void {
  const { view } = table;
  const last = useRef({ view, allDown: false }).current;
  const allDown = allThumbsDown(table);
  useSpeakerOn(Boolean(table.speaks));
  useLayoutEffect(() => {
    const before = last.view;
    const laid = laidSince(before, view);
    for (const [index, [seat, card]] of laid.entries()) {
      if (seat !== table.seat) cue(cardCue(view.blind ? null : card), index * BETWEEN_CARDS_MS);
      if (table.speaks && !view.blind) say(String(card));
    }
    if (view.run && String(view.run) !== String(before.run)) {
      cue(runCue(view.run), laid.length * BETWEEN_CARDS_MS);
      announce(runInWords(view.run));
    }
    if (allDown && !last.allDown) cue({ notes: [-12, 0], ring: 1.6, buzz: [120] });
    Object.assign(last, { view, allDown });
  }, [view]);
}
