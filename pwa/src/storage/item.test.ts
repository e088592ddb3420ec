import { beforeEach, expect, test } from "vitest";
import { fakeStorage } from "./fake";
import { item, storageTrouble } from "./item";

let items: Map<string, string>;
beforeEach(() => {
  items = fakeStorage();
});

const text = (format, data) => JSON.stringify({ format, data });

test("one tab keeps what another has added", () => {
  const [one, other] = [item("list", []), item("list", [])];
  one.change((old) => [...old, 1]);
  other.change((old) => [...old, 2]);
  expect(one.fresh()).toEqual([1, 2]);
});

test.each([1, 2, 3])("format %d is brought up to date, step by step", (format) => {
  items.set("tacit.list", text(format, []));
  const list = item("list", [], [(old) => [...old, "to 2"], (old) => [...old, "to 3"]]);
  const steps = ["to 2", "to 3"].slice(format - 1);
  expect(list.change((old) => [...old, "new"])).toBe(true);
  expect(items.get("tacit.list")).toBe(text(3, [...steps, "new"]));
});

test.each([0, 2, 99])("format %d is another version's, and is left alone", (format) => {
  const list = item("list", []);
  items.set("tacit.list", text(format, ["theirs"]));
  expect(list.change((old) => [...old, 1])).toBe(false);
  expect([list.current.value, storageTrouble.value]).toEqual([[1], "foreign"]);
  expect(items.get("tacit.list")).toBe(text(format, ["theirs"]));
});

test.each(["{", "null", "[1]", text(1, {})])("%s is set aside, and not lost", (damaged) => {
  items.set("tacit.list", damaged);
  expect(item("list", []).change((old) => [...old, 1])).toBe(true);
  expect(Object.fromEntries(items)).toEqual({
    "tacit.list": text(1, [1]),
    "tacit.list.damaged": damaged,
  });
});

test("what does not fit is reported, lives on in memory, and is stored once there is room", () => {
  const [list, { setItem }] = [item("list", []), localStorage];
  list.set([1]);
  localStorage.setItem = () => {
    throw new Error("full");
  };
  expect(list.change((old) => [...old, 2])).toBe(false);
  expect([list.fresh(), storageTrouble.value]).toEqual([[1, 2], "unwritable"]);
  localStorage.setItem = setItem;
  expect(list.change((old) => [...old, 3])).toBe(true);
  expect(items.get("tacit.list")).toBe(text(1, [1, 2, 3]));
});

test("a change that waited for room does not undo what another tab stored meanwhile", () => {
  const [list, { setItem }] = [item("list", []), localStorage];
  localStorage.setItem = () => {
    throw new Error("full");
  };
  list.change((old) => [...old, "mine"]);
  expect(list.attempt((old) => [...old, "all or nothing"])).toBe(false);
  localStorage.setItem = setItem;
  items.set("tacit.list", text(1, ["theirs"]));
  expect([list.fresh(), list.isStored()]).toEqual([["theirs", "mine"], false]);
  list.change((old) => old);
  expect([items.get("tacit.list"), list.isStored()]).toEqual([text(1, ["theirs", "mine"]), true]);
});

test("what was cleared elsewhere is gone here too", () => {
  const list = item("list", []);
  list.set([1]);
  items.clear();
  expect(list.fresh()).toEqual([]);
});
