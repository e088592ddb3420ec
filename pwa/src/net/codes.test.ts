import { expect, test } from "vitest";
import { readCodes, readSeatKey, seatKey } from "./codes";

test.each([
  "BCDFG",
  "bcdfg",
  " b c d f g ",
  "BC-DFG",
  "“BCDFG”!",
  "ＢＣＤＦＧ",
  "ｂｃーｄｆｇ。",
  "BCD\u200bFG\u200e",
  "https://example.com/t/bcdfg?x=1",
  "Join: http://192.168.1.4:8000/t/BCDFG now",
  "(https://example.com/t/BCDFG).",
  "https://example.com/t/BCDFG.Then wait",
  "HTTPS://EXAMPLE.COM/T/BCDFG/",
  "ｈｔｔｐｓ：／／ｅｘａｍｐｌｅ．ｃｏｍ／ｔ／ＢＣＤＦＧです",
  "/t/%EF%BC%A2CDFG%E3%80%82",
  "/t/%20BC-DFG%E2%80",
  "https://out.example/?u=https%3A%2F%2Fexample.com%2Ft%2FBCDFG",
  "[example.com/t/BCDFG](https://example.com/t/BCDFG)",
])("%s is a code", (text) => expect(readCodes(text)).toEqual(["BCDFG"]));

test.each(["", "BCDF", "BCDFGH", "HELLO", "BCDF1", "https://example.com/t/BCDFGH", "https://a.b"])(
  "%s is no code",
  (text) => expect(readCodes(text)).toEqual([]),
);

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
