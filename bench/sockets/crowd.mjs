// @ts-check
// node crowd.mjs SOCKET_URL TABLES SECONDS WITH_BOTS
// Tables at a human pace: three in four have four people, and the rest one person and bots.
// WITH_BOTS is a JSON list of {game, bots}, which those take by turns.
// Prints its figures, then goes on until its input ends, so that the server's memory can be read.
import { once } from "node:events";
import { sleep } from "./common.mjs";
import { Phone, TacitTable } from "./tacit.mjs";

const ARRIVALS_MS = 8000;
const STRENGTHS = ["hard", "medium", "easy"];
const [url, count, seconds, listed] = process.argv.slice(2);
const games = JSON.parse(listed);
/** @type {number[]} */
let plays = [];
let botMoves = 0;

/**
 * The first move on offer. NMBR 9 packs its moves into the view.
 * @param {any} match
 */
function anyMove({ moves, view: { places } }) {
  if (!places) return moves?.[0];
  for (const [row, marks] of places.marks[0].entries()) {
    const column = marks.search(/\d/);
    if (column >= 0) return ["place", places.top + row, places.left + column, 0];
  }
  return ["place", 0, 0, 0];
}

/** @param {number} number */
async function withBots(number) {
  const phone = new Phone(url, () => {
    if (phone.update.match?.events?.[0]?.seat > 0) botMoves++;
  });
  await once(phone.socket, "open");
  const [game, strength] = [games[number % games.length], STRENGTHS[number % STRENGTHS.length]];
  const setup = { ...game, strength, name: "Ana", one_phone: true };
  phone.table = (await phone.ask("create", setup)).table;
  phone.beat();
  while (true) {
    await sleep(1000 + Math.random() * 2000);
    const move = anyMove(phone.update.match);
    if (phone.update.match.outcome) await phone.ask("start");
    else if (move) await phone.move(...move);
  }
}

for (let number = 0; number < Number(count); number++) {
  sleep(Math.random() * ARRIVALS_MS).then(async () =>
    number % 4
      ? (await TacitTable.at(url, 1)).playOn((ms) => plays.push(ms))
      : withBots(number / 4),
  );
}
await sleep(ARRIVALS_MS + 5000);
[plays, botMoves] = [[], 0];
await sleep(Number(seconds) * 1000);
const ms = plays.filter(Number.isFinite);
console.log(JSON.stringify({ ms, lost: plays.length - ms.length, botMoves }));
await once(process.stdin.resume(), "end");
process.exit();
