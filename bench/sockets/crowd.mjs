// @ts-check
// node crowd.mjs SOCKET_URL TABLES SECONDS
// Tables of four at a human pace, with heartbeats. Prints its figures, then holds the sockets open
// until its input ends, so that the server's memory can be read.
import { once } from "node:events";
import { quantile, sleep } from "./common.mjs";
import { TacitTable } from "./tacit.mjs";

const HEARTBEAT_MS = 10_000;
const ARRIVALS_MS = 8000;
const [url, count, seconds] = process.argv.slice(2);
const start = Date.now() + ARRIVALS_MS + 5000;
const end = start + Number(seconds) * 1000;
/** @type {number[]} */
const latencies = [];
let lost = 0;

/** @param {TacitTable} table */
async function play(table) {
  while (true) {
    await sleep(1000 + Math.random() * 6000);
    if (Date.now() > end) return;
    if (table.phones[0].view.phase === "ready") await table.deal();
    const ms = await Promise.race([table.play(), sleep(10_000, null, { ref: false })]);
    if (ms === null) return lost++;
    if (Date.now() > start) latencies.push(ms);
  }
}

/** @param {TacitTable["phones"][number]} phone */
async function beat(phone) {
  await sleep(Math.random() * HEARTBEAT_MS);
  while (Date.now() < end) {
    await phone.ask("ping", { version: phone.update.version });
    await sleep(Math.max(0, Math.min(HEARTBEAT_MS, end - Date.now() + 5)));
  }
}

const tables = await Promise.all(
  Array.from({ length: Number(count) }, async () => {
    await sleep(Math.random() * ARRIVALS_MS);
    const table = await TacitTable.at(url, 1);
    await Promise.all([play(table), ...table.phones.map(beat)]);
    return table;
  }),
);
console.log(JSON.stringify({ plays: latencies.length, p50: quantile(latencies, 0.5), lost }));
await once(process.stdin.resume(), "end");
for (const table of tables) table.close();
