import { expect, test, vi } from "vitest";
import { readAddress } from "./address";
import { dayOf, streak } from "./daily";

vi.mock("../../games/catalogue", () => ({
  findGame: (id) => ({ nmbr9: { id, deck: true }, tower: { id, deck: false } })[id],
}));

const at = (time) => new Date(`2027-${time}`).getTime();
const played = (day, time = `${day}T20:00`) => ({ game: "g", deck: `2027-${day}`, when: at(time) });

test("a day is the phone's own, across the end of a month", () => {
  expect(dayOf(at("03-01T00:01"))).toBe("2027-03-01");
  expect(dayOf(at("03-01T23:59"), -1)).toBe("2027-02-28");
});

test("a streak lasts until a whole day is missed", () => {
  const all = [played("03-01"), played("02-28"), played("02-28"), played("02-26")];
  const lengths = ["03-01", "03-02", "03-03"].map((day) => streak(all, "g", at(`${day}T22:00`)));
  expect(lengths).toEqual([2, 2, 0]);
});

test("a game that ends just after midnight counts, and one caught up on later does not", () => {
  const now = at("03-02T22:00");
  expect(streak([played("03-02"), played("03-01", "03-02T00:10")], "g", now)).toBe(2);
  expect(streak([played("03-02"), played("03-01", "03-02T19:00")], "g", now)).toBe(1);
});

test.each(["", "/", ".", ").", "%20Try%20it", "%E2%80%8B"])("a link may end in %j", (tail) => {
  expect(readAddress(`nmbr9/2027-03-01${tail}`).deck).toBe("2027-03-01");
  expect(readAddress(`NMBR9/0123456789ABCDEF0${tail}`).deck).toBe("0123456789abcdef0");
});

test.each(["nmbr9/2027-02-30", "nmbr9/2027-13-01", "nmbr9/0123456789", "tower/2027-03-01", ""])(
  "%j is no deck",
  (address) => expect(readAddress(address)).toBeUndefined(),
);
