import { expect, test } from "vitest";
import { readCode } from "./codes";

test.each([
  "BCDFG",
  "bcdfg",
  " b c d f g ",
  "BC-DFG",
  "https://example.com/t/bcdfg?x=1",
  "Join: http://192.168.1.4:8000/t/BCDFG now",
])("%s is a code", (text) => expect(readCode(text)).toBe("BCDFG"));

test.each(["", "BCDF", "BCDFGH", "HELLO", "BCDF1", "https://example.com/t/BCDFGH"])(
  "%s is no code",
  (text) => expect(readCode(text)).toBeNull(),
);
