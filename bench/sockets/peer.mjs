// @ts-check
// The peer: the least of The Mind on boardgame.io, in memory, sending whole states.
import { fork } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { until } from "./common.mjs";

process.env.NODE_ENV = "production";
const require = createRequire(import.meta.url);
const HOST = "127.0.0.1";
const SEATS = ["0", "1", "2", "3"];
const CARDS = Array.from({ length: 100 }, (_, n) => n + 1);

/** @typedef {{lives: number, pile: number[], lost: number[], hands: number[][]}} State */
/** @type {import("boardgame.io").Game<State>} */
const game = {
  name: "mind",
  disableUndo: true,
  setup: ({ random }) => {
    const deck = random.Shuffle(CARDS);
    const hands = SEATS.map((_, n) => deck.slice(n * 8, n * 8 + 8).sort((a, b) => a - b));
    return { level: 8, lives: 4, stars: 1, pile: [], lost: [], hands };
  },
  turn: { activePlayers: { all: null } },
  moves: {
    play: {
      client: false,
      move: ({ G, playerID }) => {
        const card = G.hands[Number(playerID)].shift();
        if (!card) return "INVALID_MOVE";
        G.pile.push(card);
        const lower = G.hands.flatMap((hand) => hand.filter((held) => held < card));
        if (lower.length) {
          G.lives--;
          G.lost.push(...lower);
          G.hands = G.hands.map((hand) => hand.filter((held) => held > card));
        }
      },
    },
  },
  playerView: ({ G: { hands, ...rest }, playerID }) => ({
    ...rest,
    hand: hands[Number(playerID)],
    counts: hands.map((hand) => hand.length),
  }),
};

if (process.argv[2] === "serve-peer") {
  const server = require("boardgame.io/server").Server({
    games: [game],
    origins: [`http://${HOST}`],
  });
  const { appServer } = await server.run({ port: { port: 0, host: HOST } });
  process.on("disconnect", () => process.exit());
  process.send?.(appServer.address().port);
}

/** Starts the server, which ends when this process does. Returns its address. */
export async function startPeer() {
  const child = fork(new URL(import.meta.url), ["serve-peer"], {
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  const [port] = await once(child, "message");
  return `http://${HOST}:${port}`;
}

/**
 * @param {string} server
 * @returns {Promise<import("./common.mjs").Table>}
 */
export async function peerTable(server) {
  const { Client } = require("boardgame.io/client");
  const { SocketIO } = require("boardgame.io/multiplayer");
  /** @type {(path: string, body: object) => Promise<any>} */
  const post = async (path, body) => {
    const headers = { "content-type": "application/json" };
    const request = { method: "POST", headers, body: JSON.stringify(body) };
    return (await fetch(`${server}/games/mind/${path}`, request)).json();
  };
  const { matchID } = await post("create", { numPlayers: 4 });
  /** @type {any[]} */
  const clients = [];
  let changed = () => {};
  for (const playerID of SEATS) {
    const seat = await post(`${matchID}/join`, { playerID, playerName: `P${playerID}` });
    const client = Client({
      game,
      matchID,
      playerID,
      numPlayers: 4,
      credentials: seat.playerCredentials,
      debug: false,
      multiplayer: SocketIO({ server, socketOpts: { transports: ["websocket"], forceNew: true } }),
    });
    client.start();
    client.subscribe(() => changed());
    clients.push(client);
  }
  await until(() =>
    clients.every((c) => c.getState() && c.matchData?.every((seat) => seat.isConnected)),
  );
  /** @type {(client: any) => any} */
  const view = (client) => client.store.getState().G;

  return {
    play() {
      const [next] = clients.toSorted(
        (a, b) => (view(a).hand[0] ?? 101) - (view(b).hand[0] ?? 101),
      );
      const height = view(next).pile.length + 1;
      const start = performance.now();
      return new Promise((resolve) => {
        changed = () => {
          if (clients.every((c) => view(c).pile.length === height)) {
            resolve(performance.now() - start);
          }
        };
        next.moves.play();
      });
    },
    updateBytes: () =>
      clients.map((c) => c.transport.socket.io.engine.transport.ws._socket.bytesRead),
    close() {
      if (view(clients[0]).lives !== 4) throw new Error("a perfect game lost a life");
      for (const client of clients) client.stop();
    },
  };
}
