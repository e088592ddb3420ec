import { type ReadonlySignal, signal } from "@preact/signals";

const FORMAT = 1;

/** True once a write has failed. Everything still works, from memory, until the page closes. */
export const storageFailed = signal(false);

export interface Stored<T> {
  readonly current: ReadonlySignal<T>;
  /** Reads afresh first, so that one tab never undoes another's change. */
  change(next: (old: T) => T): void;
}

/** A value kept in localStorage. Anything unreadable, or of another format, counts as absent. */
export function stored<T>(name: string, initial: T): Stored<T> {
  const key = `tacit.${name}`;
  let unsaved = false;
  const read = (fallback: T): T => {
    try {
      const { format, data } = JSON.parse(localStorage.getItem(key) ?? "");
      const shape = (value: unknown) => Object.prototype.toString.call(value);
      return format === FORMAT && shape(data) === shape(initial) ? data : fallback;
    } catch {
      return fallback;
    }
  };
  const current = signal(read(initial));
  return {
    current,
    change(next) {
      const data = next(unsaved ? current.peek() : read(current.peek()));
      current.value = data;
      try {
        localStorage.setItem(key, JSON.stringify({ format: FORMAT, data }));
        unsaved = false;
      } catch {
        unsaved = storageFailed.value = true;
      }
    },
  };
}
