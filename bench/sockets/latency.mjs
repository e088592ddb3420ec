// @ts-check
// node latency.mjs FOLDER TIMED_GAMES NAME=SOCKET_URL...
// Plays level 8 on the peer, in memory and saving to FOLDER, and on each Tacit server, all in turn,
// so that all meet the same machine.
import { quantile, sleep } from "./common.mjs";
import { PeerTable, startPeer } from "./peer.mjs";
import { TacitTable } from "./tacit.mjs";

const WARM_UP_GAMES = 5;

const [folder, timed, ...servers] = process.argv.slice(2);
const games = WARM_UP_GAMES + Number(timed);
const peers = { peer: await startPeer(), saving_peer: await startPeer(folder) };
const tacits = servers.map(async (arg) => {
  const [name, url] = arg.split("=");
  return [name, await Promise.all(Array.from({ length: games }, () => TacitTable.at(url, 8)))];
});
/** @type {Record<string, import("./common.mjs").Table[]>} */
const tables = Object.fromEntries(await Promise.all(tacits));
for (const [name, server] of Object.entries(peers)) {
  tables[name] = await Promise.all(Array.from({ length: games }, () => PeerTable.at(server, 8)));
}

/** @type {Record<string, {ms: number[], bytes: number[]}>} */
const samples = {};
for (let game = 0; game < games; game++) {
  for (const name of Object.keys(tables)) {
    const table = tables[name][game];
    samples[name] ??= { ms: [], bytes: [] };
    for (let card = 0; card < 32; card++) {
      for (const phone of table.phones) phone.updateBytes = 0;
      const ms = await table.play();
      if (game >= WARM_UP_GAMES) {
        samples[name].ms.push(ms);
        samples[name].bytes.push(...table.phones.map((phone) => phone.updateBytes));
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
