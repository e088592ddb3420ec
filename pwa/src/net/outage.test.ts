import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { outage, socketFailed, socketWorked } from "./outage";

const ANSWERS = {
  up: async () => Response.json({ resting: false }),
  neverRested: async () => new Response("", { status: 404 }),
  resting: async () => Response.json({ resting: true }),
  proxyAlone: async () => new Response("", { status: 502 }),
  loginPage: async () => new Response("<p>Sign in to the Wi-Fi</p>"),
  offline: () => Promise.reject(new TypeError("Failed to fetch")),
};
type Answer = keyof typeof ANSWERS;

async function fail(answer: Answer, afterMs = 60_000) {
  const fetch = vi.fn(ANSWERS[answer]);
  vi.stubGlobal("fetch", fetch);
  vi.setSystemTime(Date.now() + afterMs);
  await socketFailed();
  return fetch;
}

beforeEach(socketWorked);
afterEach(() => void vi.useRealTimers());

test.each<[Answer[], string | null]>([
  [["up"], null],
  [["up", "up"], "blocked"],
  [["neverRested", "neverRested"], "blocked"],
  [["up", "up", "offline"], null],
  [["offline", "offline", "up"], null],
  [["proxyAlone", "proxyAlone"], null],
  [["loginPage", "loginPage"], null],
  [["resting"], "resting"],
  [["resting", "offline"], "resting"],
  [["resting", "up"], null],
])("sockets that fail while the site is %j mean %s", async (answers, expected) => {
  for (const answer of answers) await fail(answer);
  expect(outage.value).toBe(expected);
});

test("a resting site is asked only once a minute", async () => {
  await fail("resting");
  expect(await fail("resting", 59_000)).not.toHaveBeenCalled();
  expect(await fail("resting", 1000)).toHaveBeenCalledOnce();
});

test("a socket that works outweighs an answer that was still on its way", async () => {
  const failing = fail("resting");
  socketWorked();
  await failing;
  expect(outage.value).toBeNull();
});
