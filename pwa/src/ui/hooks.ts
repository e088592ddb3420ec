import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { CUES, cue } from "../platform/feedback";
import { t } from "../platform/language";
import { announce } from "./toasts";

/** Chimes, buzzes and tells a screen reader each time that `mine` turns true. */
export function useYourTurn(mine: boolean, words = t("Your turn.")): void {
  useEffect(() => {
    if (!mine) return;
    cue(CUES.turn);
    announce(words);
  }, [mine]);
}

/** What `load` gives: undefined until it has, and null if it could not. */
export function useLoaded<T>(load: () => Promise<T>): T | null | undefined {
  const [state, setState] = useState<{ load: unknown; value: T | null }>();
  useLayoutEffect(() => {
    load()
      .catch(() => null)
      .then((value) => setState({ load, value }));
  }, [load]);
  return state?.load === load ? state.value : undefined;
}

/** Takes the keyboard's focus, each time that `when` turns true, if nothing else has it. */
export function useIdleFocus<E extends HTMLElement = HTMLButtonElement>(when: boolean) {
  const element = useRef<E>(null);
  useEffect(() => {
    if (when && document.activeElement === document.body)
      element.current?.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
  }, [when]);
  return element;
}

export interface Size {
  width: number;
  height: number;
}

/** An element's size in pixels, kept up to date. It is measured before the first paint. */
export function useSize<E extends Element>(element: { current: E | null }): Size {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const box = element.current;
    if (!box) return;
    const measure = () => setSize({ width: box.clientWidth, height: box.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    measure();
    return () => observer.disconnect();
  }, []);
  return size;
}
