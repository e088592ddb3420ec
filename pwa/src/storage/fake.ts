import { vi } from "vitest";

/** For tests: a new, empty localStorage. Gives what is in it. */
export function fakeStorage(): Map<string, string> {
  const items = new Map<string, string>();
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, text: string) => items.set(key, text),
  });
  return items;
}
