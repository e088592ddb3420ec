import { afterPaint } from "../platform/paint";
import { tipsGiven, tipsOn } from "../storage/items";
import { toast } from "./toasts";

const TIP_MS = 8000;

let quietUntil = 0;

/** Keeps every tip for a later occasion, until the function that it returns is called. */
export function hushTips(): () => void {
  quietUntil = Infinity;
  return () => {
    quietUntil = 0;
  };
}

/**
 * Explains something surprising, the first time that it happens on this phone. One that would push
 * another off the screen waits for its next occasion. Start `id` with the game's.
 */
export function tip(id: string, text: string): void {
  if (!tipsOn.current.peek() || tipsGiven.current.peek().includes(id)) return;
  if (performance.now() < quietUntil) return;
  quietUntil = performance.now() + TIP_MS;
  afterPaint().then(() => tipsGiven.change((ids) => [...ids, id]));
  toast(text, { ms: TIP_MS, kind: "tip" });
}
