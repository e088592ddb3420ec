import { beforeAll, expect, test, vi } from "vitest";
import { withWords } from "../../platform/language";
import { keepPar } from "../../storage/pars";
import { results } from "../../storage/results";
import { deckInWords } from "./sharing";

vi.stubGlobal("navigator", { languages: ["en"] });
vi.stubGlobal("document", { documentElement: {} });
beforeAll(() => withWords(Promise.resolve()));
const kept = vi.hoisted(() => ({ record: "" }));
vi.mock("../../storage/records", () => ({ findRecord: async () => kept.record }));
vi.mock("../../net/config", () => ({ linkTo: (path) => path }));

const game = { id: "g", name: "Game", play: async () => ({ pattern: ({ rows }) => rows }) };
const when = Date.UTC(2027, 0, 5, 12);
const first = { id: "a", game: "g", deck: "2027-01-05", when, offset: 0, score: 80 };

async function shared(record, ...all) {
  kept.record = record;
  results.set(all);
  return (await deckInWords(game, all[0])).split("\n").slice(1);
}

test("the score, par, medal, pattern and link are all that is shared, and are the first game's", async () => {
  keepPar("g", first.deck, 100);
  const repeat = { ...first, id: "b", when: when + 1, score: 120 };
  expect(await shared('{"rows": [3, 2, 1], "shuffles": [[7, 7]]}', repeat, first)).toEqual([
    "🥈 Silver medal · 80 points · par 100",
    "🟨",
    "🟩🟩",
    "🟦🟦🟦",
    "/deck/g/2027-01-05",
  ]);
});

test.each([undefined, "{", '{"rows": 7}'])(
  "with %j for a record, the rest is shared",
  async (record) => {
    expect(await shared(record, { ...first, deck: "2027-01-01", hinted: true })).toEqual([
      "80 points",
      "with hints · played late",
      "/deck/g/2027-01-01",
    ]);
  },
);
