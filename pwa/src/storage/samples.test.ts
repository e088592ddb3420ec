import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { fakeStorage } from "./fake";
import type { Item, item } from "./item";

const SAMPLE = new URL("../../../tests/compatibility/local-storage-3.json", import.meta.url);
const sample: Record<string, string> = JSON.parse(readFileSync(SAMPLE, "utf8"));
const items = vi.hoisted(() => new Map<string, Item<unknown>>());

vi.mock("./item", async (original) => {
  const real = await original<{ item: typeof item }>();
  const noting: typeof item<unknown> = (name, ...rest) => {
    const made = real.item(name, ...rest);
    items.set(`tacit.${name}`, made);
    return made;
  };
  return { ...real, item: noting };
});

test("every item has a sample, which opens whole", async () => {
  const stored = fakeStorage();
  for (const [key, text] of Object.entries(sample)) stored.set(key, text);
  for (const load of Object.values(import.meta.glob(["./*.ts", "!./*.test.ts"]))) await load();

  const opened = [...items].map(([key, each]) => [key, each.fresh()]);
  const wanted = Object.entries(sample).map(([key, text]) => [key, JSON.parse(text).data]);
  expect(Object.fromEntries(opened)).toEqual(Object.fromEntries(wanted));
});
