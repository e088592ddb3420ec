import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

export const TOAST_MS = 4500;
const SPOKEN_KEPT = 4;
const shown = signal<{ id: number; text: string; kind: string } | null>(null);
const spoken = signal<{ id: number; text: string }[]>([]);
const sheets = signal(0);
let count = 0;

/** A sentence shown for a few seconds. It never takes a tap. */
export function toast(text: string, { ms = TOAST_MS, kind = "" } = {}): void {
  const id = ++count;
  shown.value = { id, text, kind };
  setTimeout(() => {
    if (shown.value?.id === id) shown.value = null;
  }, ms);
}

/** Takes the toast away early, if it is of this kind. */
export function endToast(kind: string): void {
  if (shown.peek()?.kind === kind) shown.value = null;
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

/** Drawn by the page and by each sheet, since a sheet covers the page and makes it inert. */
export function Toasts({ inSheet = false }) {
  useLayoutEffect(() => {
    if (!inSheet) return;
    sheets.value++;
    return () => void sheets.value--;
  }, []);
  return (
    <div class="toasts" hidden={!inSheet && sheets.value > 0}>
      <div role="status">
        {shown.value && (
          <p class={`toast ${shown.value.kind}`} key={shown.value.id}>
            {shown.value.text}
          </p>
        )}
      </div>
      <div class="unseen" role="log">
        {spoken.value.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </div>
  );
}
