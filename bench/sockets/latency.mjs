// @ts-check
// node latency.mjs NAME=SOCKET_URL...
// Plays level 8 on the peer and on each Tacit server in turn, so that all meet the same machine.
import { quantile, sleep } from "./common.mjs";
import { peerTable, startPeer } from "./peer.mjs";
import { TacitTable } from "./tacit.mjs";

const WARM_UP_GAMES = 2;
const GAMES = 17;

const peer = await startPeer();
/** @type {Record<string, import("./common.mjs").Table[]>} */
const tables = {};
for (const [name, url] of process.argv.slice(2).map((arg) => arg.split("="))) {
  tables[name] = await Promise.all(Array.from({ length: GAMES }, () => TacitTable.at(url, 8)));
}

/** @type {Record<string, {ms: number[], bytes: number[]}>} */
const samples = {};
for (let game = 0; game < GAMES; game++) {
  for (const name of ["peer", ...Object.keys(tables)]) {
    const table = name === "peer" ? await peerTable(peer) : tables[name][game];
    samples[name] ??= { ms: [], bytes: [] };
    for (let card = 0; card < 32; card++) {
      const before = table.updateBytes();
      const ms = await table.play();
      if (game >= WARM_UP_GAMES) {
        samples[name].ms.push(ms);
        samples[name].bytes.push(...table.updateBytes().map((bytes, n) => bytes - before[n]));
      }
      await sleep(3);
    }
    table.close();
  }
}

const figures = Object.entries(samples).map(([name, { ms, bytes }]) => [
  name,
  { p50: quantile(ms, 0.5), p95: quantile(ms, 0.95), bytes: quantile(bytes, 0.5) },
]);
process.stdout.write(JSON.stringify(Object.fromEntries(figures)), () => process.exit());
