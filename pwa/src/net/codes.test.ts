import { expect, test } from "vitest";
import { keyIn, readCodes, readSeatKey, seatKey } from "./codes";
import cases from "./codes.cases.json";

// The core's reader is held to the same cases.
test.each(cases.codes)("%s is a code", (text) => expect(readCodes(text)).toEqual(["BCDFG"]));
test.each(cases.no_codes)("%s is no code", (text) => expect(readCodes(text)).toEqual([]));
test.each(cases.keys)("%s has a key", (text) => expect(keyIn(text)).toBe("#hjkmn"));
test.each(cases.no_keys)("%s has no key", (text) => expect(keyIn(text)).toBe(""));

test("links to two tables give both", () =>
  expect(readCodes("Not a.b/t/BCDFG but a.b/t/HJKMN")).toEqual(["BCDFG", "HJKMN"]));

const TOKEN = "0123456789abcdef".repeat(3).slice(0, 40);
const KEY = seatKey("BCDFG", TOKEN);

test.each([
  KEY,
  ` ${KEY}\n`,
  KEY.toUpperCase(),
  `My seat: “${KEY}”. Add`,
  KEY.replaceAll("-", "–\n"),
])("%s is a seat's key", (text) =>
  expect(readSeatKey(text)).toEqual({ code: "BCDFG", token: TOKEN }),
);

test("a key that was cut short is told from a code", () => {
  expect(readSeatKey(KEY.slice(0, -1))).toEqual({});
  expect(readSeatKey("https://tacit.example/t/BCDFG")).toBeUndefined();
});
