import { useEffect } from "preact/hooks";

/** What lets a page ask again: being shown, or a tap, without which WebKit denies the first. */
const CHANCES = ["visibilitychange", "pointerup", "click"];

/** Keeps the screen on. The browser lets go whenever the page is hidden, so it is taken again. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    let held: WakeLockSentinel | undefined;
    let over = false;
    const holding = () => held !== undefined && !held.released;
    const take = async () => {
      if (document.hidden) held = undefined;
      if (document.hidden || holding()) return;
      const lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
      if (over || holding()) lock?.release();
      else held = lock;
    };
    take();
    for (const chance of CHANCES) document.addEventListener(chance, take, true);
    return () => {
      over = true;
      for (const chance of CHANCES) document.removeEventListener(chance, take, true);
      held?.release();
    };
  }, [wanted]);
}
