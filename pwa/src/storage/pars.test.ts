import { expect, test } from "vitest";
import { fakeStorage } from "./fake";
import { KEPT, keepPar, parOf } from "./pars";

test("the oldest par makes room, and one that is damaged is forgotten", () => {
  const data = Object.fromEntries(Array.from({ length: KEPT }, (_, n) => [`g/${n}`, n]));
  fakeStorage().set("tacit.pars", JSON.stringify({ format: 1, data: { ...data, "g/bad": "9" } }));
  keepPar("g", "new", 98);
  const found = ["0", "1", "bad", "new"].map((day) => parOf("g", day));
  expect(found).toEqual([undefined, 1, undefined, 98]);
});
