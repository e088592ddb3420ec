import { beforeEach, expect, test, vi } from "vitest";
import { fakeStorage } from "./fake";
import { keepPart, packInPlay, packs, takeSeat } from "./packs";

const deal = { code: "DFTKZKDH", seats: 4 };
const part = () => packs.fresh()[deal.code];
let stored: Map<string, string>;
const store = (data: unknown) => stored.set("tacit.packs", JSON.stringify({ format: 1, data }));

beforeEach(() => {
  stored = fakeStorage();
});

test("a seat can change until a hand is shown, and then not by undoing or leaving", () => {
  takeSeat(deal, 2);
  takeSeat(deal, 3);
  keepPart(deal.code, { steps: [["show"]], shown: true });
  keepPart(deal.code, { steps: [], shown: false, over: true });
  takeSeat(deal, 4);
  expect(part()).toMatchObject({ seat: 3, shown: true });
});

test("a tab that has not heard of the hand that another showed cannot change seat", () => {
  takeSeat(deal, 2);
  store({ [deal.code]: { ...part(), shown: true } });
  takeSeat(deal, 3);
  expect(part().seat).toBe(2);
});

test("damage costs only what it touched, and does not free a seat", () => {
  store({
    A: null,
    B: { seat: "2" },
    C: { seat: -1 },
    [deal.code]: { seat: 2, shown: 0, steps: 7 },
  });
  expect(packs.fresh()).toEqual({
    [deal.code]: { seat: 2, shown: true, over: false, at: 0, steps: [] },
  });
});

test("a phone whose stored seat does not exist can sit down again", () => {
  store({ [deal.code]: { seat: 9, shown: true } });
  takeSeat(deal, 2);
  expect(part().seat).toBe(2);
});

test("the newest deal is in play until it is over, or has been left alone too long", () => {
  vi.setSystemTime(1000);
  takeSeat({ code: "BFTKZHKK", seats: 2 }, 2);
  takeSeat(deal, 2);
  vi.setSystemTime(2000);
  expect([packInPlay(1001), packInPlay(1000)]).toEqual([deal.code, undefined]);
  keepPart(deal.code, { over: true });
  expect(packInPlay(1001)).toBeUndefined();
});
