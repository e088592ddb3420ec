// @ts-check
// node hold.mjs tacit SOCKET_URL CLIMB, or node hold.mjs peer FOLDER CLIMB
// CLIMB is JSON: the growth at each step, and the ms for which a step settles and is then watched.
// Adds tables of four in steps, and prints the most at which 99% of plays took under 100 ms.
// A step that misses is measured again, so that one stall of the machine does not end the climb.
import { quantile, sleep } from "./common.mjs";
import { PeerTable, startPeer } from "./peer.mjs";
import { TacitTable } from "./tacit.mjs";

const [FIRST, DOUBLES_TO, ARRIVALS_PER_S] = [200, 800, 50];
const MOST = 4000;
const LIMIT_MS = 100;
const [kind, where, climb] = process.argv.slice(2);
const [growth, settleMs, windowMs] = JSON.parse(climb);
const server = kind === "peer" ? await startPeer(where) : where;
const Kind = kind === "peer" ? PeerTable : TacitTable;
/** @type {number[]} */
let plays = [];
let [asked, seated, held] = [0, 0, 0];

/** @param {number} tables */
async function holds(tables) {
  await sleep(settleMs);
  plays = [];
  await sleep(windowMs);
  const p99 = quantile(plays, 0.99);
  console.error(`  ${kind}: ${seated} of ${tables} tables, p99 ${p99?.toFixed(1)} ms`);
  return seated === tables && p99 < LIMIT_MS;
}

/** @param {unknown} [error] A socket that fails ends the climb, as a slow step does. */
function report(error) {
  if (error) console.error(`  ${kind}: ${error}`);
  process.stdout.write(String(held), () => process.exit());
}
process.once("uncaughtException", report);

for (
  let tables = FIRST;
  tables <= MOST;
  tables = Math.round(tables * (tables < DOUBLES_TO ? 2 : growth))
) {
  for (; asked < tables; asked++) {
    Kind.at(server, 1).then((table) => {
      seated++;
      table.playOn((ms) => plays.push(ms));
    });
    await sleep(1000 / ARRIVALS_PER_S);
  }
  if (!(await holds(tables)) && !(await holds(tables))) break;
  held = tables;
}
report();
