import { afterEach, expect, test, vi } from "vitest";
import { CASES } from "../../generated/decks";
import { bests, results } from "../../storage/results";
import { readAddress } from "./address";
import { dailyScores, dayOf, longestStreak, spreadOf, streak, streakAt } from "./daily";

vi.mock("../../games/catalogue", () => ({
  findGame: (id) => ({ nmbr9: { id, deck: true }, tower: { id, deck: false } })[id],
}));

const CODE = Object.keys(CASES).find((name) => name.length === 17 && CASES[name]);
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

test("a day played late joins no streaks, and is in no spread and no best", () => {
  const inTime = ["03-05", "03-04", "03-02", "03-01", "02-28"].map((day) => played(day));
  const all = [
    { ...played("03-03", "03-05T21:00"), score: 120 },
    ...inTime.map((result, index) => ({ ...result, score: [29, 30, 99, 100, 39][index] })),
  ].map((result) => ({ ...result, names: ["Ana"] }));
  expect(longestStreak(all, "g")).toBe(3);
  const spread = spreadOf(dailyScores(all, "g")).map(({ days }) => days);
  expect(spread).toEqual([1, 2, 0, 0, 0, 0, 0, 1, 1]);
  expect(bests(all).map(({ score }) => score)).toEqual([100]);
});

const ZONES = { "America/Los_Angeles": -8, "Europe/Berlin": 1, "Pacific/Auckland": 13 };
const [LA, BERLIN, AUCKLAND] = Object.keys(ZONES);
const timeIn = (zone, day, hour) => Date.UTC(2027, 0, day, hour - ZONES[zone]);
/** That day of January's deck, finished at that hour. */
const playedIn = (zone, day, hour = 20) => ({
  game: "g",
  deck: `2027-01-${day}`,
  when: timeIn(zone, day, hour),
  offset: ZONES[zone] * 60,
});
function streakIn(zone, day, hour, ...all) {
  vi.stubEnv("TZ", zone);
  return streak(all.toReversed(), "g", timeIn(zone, day, hour));
}
afterEach(() => vi.unstubAllEnvs());

test("a streak is the same after flying east, and goes on from there", () => {
  const before = [playedIn(LA, 10), playedIn(LA, 11)];
  expect(streakIn(BERLIN, 12, 18, ...before)).toBe(2);
  expect(streakIn(BERLIN, 12, 21, ...before, playedIn(BERLIN, 12))).toBe(3);
  expect(streakIn(BERLIN, 13, 10, ...before)).toBe(0);
});

test("a date that the flight skipped is not a day missed", () => {
  const before = [playedIn(LA, 10), playedIn(LA, 11)];
  expect(streakIn(AUCKLAND, 13, 8, ...before)).toBe(2);
  expect(
    streakIn(AUCKLAND, 14, 23, ...before, playedIn(AUCKLAND, 13), playedIn(AUCKLAND, 14)),
  ).toBe(4);
  expect(streakIn(AUCKLAND, 14, 23, ...before, playedIn(AUCKLAND, 14))).toBe(1);
});

test("after flying west, a deck of what is now tomorrow still counts, and a late one still does not", () => {
  expect(streakIn(LA, 11, 23, playedIn(AUCKLAND, 11), playedIn(AUCKLAND, 12, 6))).toBe(2);
  expect(streakIn(LA, 11, 23, playedIn(BERLIN, 10, 24 + 9), playedIn(BERLIN, 11))).toBe(1);
});

test("entries that do not say where they were played keep their streak anywhere", () => {
  const old = [10, 11].map((day) => ({ ...playedIn(LA, day), offset: undefined }));
  expect(streakIn(BERLIN, 12, 18, ...old)).toBe(2);
});

test("a result tells the streak as it left it, whatever came later", () => {
  const late = playedIn(LA, 13, 24 + 12);
  const all = [10, 11, 12, 14].map((day) => playedIn(LA, day));
  results.set([...all, late]);
  expect([...all, late, { ...all[0], deck: CODE }].map(streakAt)).toEqual([1, 2, 3, 1, 0, 0]);
});

test("a code with any one character wrong is no deck", () => {
  const wrong = [...CODE].flatMap((right, at) =>
    [..."0123456789abcdefg".replace(right, "")].map(
      (slip) => CODE.slice(0, at) + slip + CODE.slice(at + 1),
    ),
  );
  expect(wrong.filter((code) => readAddress(`nmbr9/${code}`))).toEqual([]);
});

test.each(["", "/", ".", ").", "%20Try%20it", "%E2%80%8B"])("a link may end in %j", (tail) => {
  expect(readAddress(`nmbr9/2027-03-01${tail}`).deck).toBe("2027-03-01");
  expect(readAddress(`NMBR9/${CODE.toUpperCase()}${tail}`).deck).toBe(CODE);
});

test.each(["nmbr9/2027-02-30", "nmbr9/2027-13-01", "nmbr9/0123456789", "tower/2027-03-01", ""])(
  "%j is no deck",
  (address) => expect(readAddress(address)).toBeUndefined(),
);
