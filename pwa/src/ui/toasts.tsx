import { type Signal, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";

export const TOAST_MS = 4500;
const SPOKEN_KEPT = 4;
const shown = signal<{ id: number; text: string; kind: string } | null>(null);
const spoken = signal<{ id: number; text: string }[]>([]);
const sheets = signal(0);
const captions = signal(0);
const covers = signal(0);
let count = 0;

/** A sentence shown for a few seconds. It never takes a tap. */
export function toast(text: string, { ms = TOAST_MS, kind = "" } = {}): void {
  const id = ++count;
  shown.value = { id, text, kind };
  setTimeout(() => {
    if (shown.value?.id === id) shown.value = null;
  }, ms);
}

/** Takes the toast away early: any, or only one of this kind. */
export function endToast(kind?: string): void {
  if (!kind || shown.peek()?.kind === kind) shown.value = null;
}

/** A sentence for screen readers alone. */
export function announce(text: string): void {
  spoken.value = [...spoken.peek().slice(1 - SPOKEN_KEPT), { id: ++count, text }];
}

/** Takes back all that has been shown or said. */
export function hush(): void {
  shown.value = null;
  spoken.value = [];
}

function useCounted(mounted: Signal<number> | undefined): void {
  useLayoutEffect(() => {
    if (!mounted) return;
    mounted.value++;
    return () => void mounted.value--;
  }, []);
}

/** For what hides a board, and so its caption. Toasts float meanwhile. */
export const useCoversBoard = (): void => useCounted(covers);

function Shown({ here }: { here: boolean }) {
  const { id, text, kind } = (here && shown.value) || {};
  return (
    <div role="status">
      {text && (
        <p class={`toast ${kind}`} key={id}>
          {text}
        </p>
      )}
    </div>
  );
}

/** Drawn by the page and by each sheet, since a sheet covers the page and makes it inert. */
export function Toasts({ inSheet = false }) {
  useCounted(inSheet ? sheets : undefined);
  return (
    <div class="toasts" hidden={!inSheet && sheets.value > 0}>
      <Shown here={inSheet || covers.value > 0 || !captions.value} />
      <div class="unseen" role="log">
        {spoken.value.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </div>
  );
}

/** Words beside a board that can give way. A toast takes their place, and so covers nothing. */
export function Aside({ children }: { children?: ComponentChildren }) {
  useCounted(captions);
  const here = !sheets.value && !covers.value;
  return (
    <div class="aside">
      <Shown here={here} />
      {!(here && shown.value) && children}
    </div>
  );
}
