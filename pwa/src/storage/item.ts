/**
 * One item in localStorage, as `{"format": n, "data": …}`.
 *
 * - Every tab shows what is stored, and a change begins from that.
 * - Nothing is written over: another version's format is left alone, and damage is set aside.
 * - A change that could not be stored says so, and lives in memory until the page closes. It is
 *   made again on whatever another tab stores meanwhile, so `next` may be called more than once.
 */

import { type ReadonlySignal, signal } from "@preact/signals";
import { kindOf } from "./mend";

/** Why something is not being stored. */
export const storageTrouble = signal<"unwritable" | "foreign" | undefined>(undefined);

export interface Item<T> {
  readonly current: ReadonlySignal<T>;
  /** For a decision that cannot wait for the news of another tab's change. */
  fresh(): T;
  /** These three give whether it is now stored. */
  change(next: (old: T) => T): boolean;
  set(value: T): boolean;
  /** Like `change`, but one that cannot be stored is not made at all. */
  attempt(next: (old: T) => T): boolean;
  /** False while `current` has changes that storage lacks. */
  isStored(): boolean;
}

/** Turns the data of one format into that of the next. */
type Migration = (data: never) => unknown;
type Found = "sound" | "foreign" | "damaged";

/** A page that was frozen, or kept for the Back button, hears of no change meanwhile. */
export function whenStale(reread: () => void): void {
  for (const event of ["storage", "visibilitychange", "pageshow"])
    globalThis.addEventListener?.(event, reread);
}

/** Its format is 1, and one more for each of its `migrations`. `mend` leaves out damaged parts. */
export function item<T>(
  name: string,
  initial: T,
  migrations: Migration[] = [],
  mend = (data: T): T => data,
): Item<T> {
  const [key, format] = [`tacit.${name}`, migrations.length + 1];
  const current = signal(initial);
  let text: string | null = null;
  let found: Found = "sound";
  let unsaved: ((old: T) => T)[] = [];

  function parse(text: string): [Found, T?] {
    try {
      const was = JSON.parse(text);
      if (typeof was.format !== "number") return ["damaged"];
      if (was.format < 1 || was.format > format) return ["foreign"];
      const data = migrations.slice(was.format - 1).reduce((old, up) => up(old as never), was.data);
      if (kindOf(data) !== kindOf(initial)) return ["damaged"];
      const sound = mend(data);
      return [JSON.stringify(sound) === JSON.stringify(data) ? "sound" : "damaged", sound];
    } catch {
      return ["damaged"];
    }
  }

  function fresh(): T {
    try {
      const now = localStorage.getItem(key);
      if (now === text) return current.peek();
      const [state, data]: [Found, T?] = now === null ? ["sound", initial] : parse(now);
      [text, found] = [now, state];
      if (data !== undefined) current.value = unsaved.reduce<T>((old, next) => next(old), data);
      if (found === "foreign") storageTrouble.value = found;
    } catch {} // A browser that bars storage is told of when something is to be kept.
    return current.peek();
  }

  function store(data: T): boolean {
    if (found === "foreign") return false;
    try {
      if (found === "damaged") localStorage.setItem(`${key}.damaged`, text ?? "");
      const next = JSON.stringify({ format, data });
      localStorage.setItem(key, next);
      [text, found, unsaved] = [next, "sound", []];
    } catch {
      return false;
    }
    current.value = data;
    return true;
  }

  function change(next: (old: T) => T): boolean {
    const data = next(fresh());
    if (store(data)) return true;
    unsaved.push(next);
    current.value = data;
    storageTrouble.value = found === "foreign" ? found : "unwritable";
    return false;
  }

  fresh();
  whenStale(fresh);
  return {
    current,
    fresh,
    change,
    set: (value) => change(() => value),
    attempt: (next) => store(next(fresh())),
    isStored: () => !unsaved.length,
  };
}
