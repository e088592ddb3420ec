/**
 * One item in localStorage, as `{"format": n, "data": …}`.
 *
 * - Every tab shows what is stored, and a change begins from that.
 * - Nothing is written over: another version's format is left alone, and damage is set aside.
 * - A change that could not be stored says so, and lives in memory until the page closes.
 */

import { type ReadonlySignal, signal } from "@preact/signals";

/** Why the last change that failed was not stored. */
export const storageTrouble = signal<"unwritable" | "foreign" | undefined>(undefined);

export interface Item<T> {
  readonly current: ReadonlySignal<T>;
  /** For a decision that cannot wait for the news of another tab's change. */
  fresh(): T;
  /** These two give whether it is now stored. */
  change(next: (old: T) => T): boolean;
  set(value: T): boolean;
}

/** Turns the data of one format into that of the next. */
type Migration = (data: never) => unknown;
type Found<T> = { data: T } | "absent" | "foreign" | "damaged";

const rereads: (() => void)[] = [];
// A page that was frozen, or kept for the Back button, hears of no change meanwhile.
for (const event of ["storage", "visibilitychange", "pageshow"])
  globalThis.addEventListener?.(event, () => {
    for (const reread of rereads) reread();
  });

const kindOf = (value: unknown): string => Object.prototype.toString.call(value);

/** Its format is 1, and one more for each of its `migrations`. */
export function item<T>(name: string, initial: T, migrations: Migration[] = []): Item<T> {
  const [key, format] = [`tacit.${name}`, migrations.length + 1];
  const current = signal(initial);
  let text: string | null = null;
  let found: Found<T> = "absent";
  let unsaved = false;

  function parse(text: string): Found<T> {
    try {
      const was = JSON.parse(text);
      if (typeof was.format !== "number") return "damaged";
      if (was.format < 1 || was.format > format) return "foreign";
      const data = migrations.slice(was.format - 1).reduce((old, up) => up(old as never), was.data);
      return kindOf(data) === kindOf(initial) ? { data } : "damaged";
    } catch {
      return "damaged";
    }
  }

  function fresh(): T {
    try {
      const now = localStorage.getItem(key);
      if (now === text) return current.peek();
      [text, found] = [now, now === null ? "absent" : parse(now)];
      if (typeof found === "object" && !unsaved) current.value = found.data;
    } catch {} // A browser that bars storage is told of when something is to be kept.
    return current.peek();
  }

  function store(data: T): typeof storageTrouble.value {
    if (found === "foreign") return "foreign";
    try {
      if (found === "damaged") localStorage.setItem(`${key}.damaged`, text ?? "");
      const next = JSON.stringify({ format, data });
      localStorage.setItem(key, next);
      [text, found] = [next, { data }];
      return undefined;
    } catch {
      return "unwritable";
    }
  }

  function change(next: (old: T) => T): boolean {
    const data = next(fresh());
    const trouble = store(data);
    unsaved = Boolean(trouble);
    current.value = data;
    if (trouble) storageTrouble.value = trouble;
    return !unsaved;
  }

  fresh();
  rereads.push(fresh);
  return { current, fresh, change, set: (value) => change(() => value) };
}
