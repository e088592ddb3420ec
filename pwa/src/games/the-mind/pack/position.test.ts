import { readdirSync, readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { FACTS } from "../../../generated/the-mind";
import { after, replay } from "./position";

vi.mock("../../../platform/language", () => ({}));

const FOLDER = "../tests/records";
const RECORDS = readdirSync(FOLDER)
  .filter((name) => name.startsWith("the-mind"))
  .map((name) => [name, JSON.parse(readFileSync(`${FOLDER}/${name}`, "utf8"))])
  .filter(([, { mode }]) => mode !== "extreme");

/** Plays a record as people would: they see a mistake, agree to a shuriken, and end a level. */
function referee({ players, shuffles, moves, expect: { played } }) {
  const seatings = Array.from({ length: players }, (_, seat) => ({
    ...{ seats: players, dealer: seat === 0, blind: false },
    handAt: (level) =>
      shuffles[level - 1].slice(seat * level, (seat + 1) * level).sort((a, b) => a - b),
  }));
  let phones = seatings.map((seating) => replay(seating, []).now);
  const all = (step) => {
    phones = phones.map((now, seat) => after(seatings[seat], now, step(now)));
  };
  let agreed = 0;
  for (const [seat, name, card] of moves.slice(0, played)) {
    agreed = name === "play" || card === false ? 0 : agreed + 1;
    if (name === "play") {
      expect(phones[seat].hand[0]).toBe(card);
      phones[seat] = after(seatings[seat], phones[seat], ["play", 0]);
      const below = ({ hand }) => hand.filter((held) => held < card).length;
      if (phones.some(below)) all((now) => ["mistake", below(now)]);
    } else if (agreed === players) {
      all(() => [name === "ready" ? "show" : "shuriken"]);
      agreed = 0;
    }
    if (phones.every(({ phase, hand }) => phase !== "face-down" && !hand.length))
      all(() => ["clear"]);
  }
  return phones;
}

test.each(RECORDS)("the dealer's phone keeps count of %s as the core does", (_, record) => {
  const phones = referee(record);
  const [{ level, team, phase }] = phones;
  const { summary, winners } = record.expect;
  expect({ level, ...team, cards: phones.map(({ hand }) => hand.length) }).toEqual(summary);
  const ending = winners && (winners.length ? "won" : "lost");
  expect(["won", "lost"].includes(phase) ? phase : null).toBe(ending);
});

test("the records include a win and a loss", () => {
  const endings = RECORDS.map(([, record]) => referee(record)[0].phase);
  expect(endings).toEqual(expect.arrayContaining(["won", "lost"]));
});

const dealer = {
  seats: 2,
  dealer: true,
  blind: false,
  handAt: (level) => [10, 20, 30].slice(0, level),
};
const at = (steps, seating = {}) => replay({ ...dealer, ...seating }, steps).now;

test("going back a level takes back its reward, and restores the hand", () => {
  const steps = [["clear"], ["show"], ["play", 1], ["clear"], ["show"]];
  expect(at(steps).team.shurikens).toBe(FACTS.shurikens + 1);
  expect(at([...steps, ["back"]])).toEqual(at(steps.slice(0, 3)));
});

test("a shuriken that the team lacks takes no card from the dealer", () =>
  expect(at([["clear"], ["show"], ["shuriken"], ["shuriken"]]).hand).toEqual([20]));

test("a blind level costs lives only once it is turned over, which takes an empty hand", () => {
  const steps = [["show"], ["mistake", 0], ["turn", 5], ["play", 7], ["turn", 9], ["mistake", 0]];
  expect(at(steps, { blind: true })).toMatchObject({
    played: [{ card: 10, at: 7 }],
    turnedAt: 9,
    team: { lives: FACTS.lives[2] - 1 },
  });
});

test("damaged steps are left out, and the rest stand", () => {
  const sound = [["show"], ["play", 1]];
  const junk = [null, 7, {}, ["fly"], ["play"], ["mistake", -1], ["carry", 0, 0], ["back"]];
  expect(replay(dealer, [...junk, sound[0], ...junk, sound[1]])).toEqual(replay(dealer, sound));
});
