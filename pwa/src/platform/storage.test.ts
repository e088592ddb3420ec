import { beforeEach, expect, test, vi } from "vitest";
import { storageFailed, stored } from "./storage";

let items: Map<string, string>;
beforeEach(() => {
  items = new Map();
  vi.stubGlobal("localStorage", {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
  });
});

test("one tab keeps what another has added", () => {
  const [one, other] = [stored("list", []), stored("list", [])];
  one.change((old) => [...old, 1]);
  other.change((old) => [...old, 2]);
  expect(stored("list", []).current.value).toEqual([1, 2]);
});

test.each(["{", "null", '{"format":2,"data":[1]}', '{"format":1,"data":{}}'])(
  "%s counts as nothing stored",
  (text) => {
    items.set("tacit.list", text);
    expect(stored("list", []).current.value).toEqual([]);
  },
);

test("full storage is reported, and the value lives on in memory", () => {
  const list = stored("list", []);
  list.change(() => [1]);
  localStorage.setItem = () => {
    throw new Error("full");
  };
  list.change((old) => [...old, 2]);
  list.change((old) => [...old, 3]);
  expect([list.current.value, storageFailed.value]).toEqual([[1, 2, 3], true]);
});
