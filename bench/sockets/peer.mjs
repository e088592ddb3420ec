// @ts-check
// The peer: the least of The Mind on boardgame.io, sending whole states.
import { fork } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { bareSocket, Table, until } from "./common.mjs";

process.env.NODE_ENV = "production";
const require = createRequire(import.meta.url);
const HOST = "127.0.0.1";
const SEATS = ["0", "1", "2", "3"];
const CARDS = Array.from({ length: 100 }, (_, n) => n + 1);

/**
 * @param {{Shuffle(cards: number[]): number[]}} random
 * @param {number} level
 */
function dealt(random, level) {
  const deck = random.Shuffle(CARDS);
  const hands = SEATS.map(() => deck.splice(0, level).sort((a, b) => a - b));
  return { level, hands, pile: [] };
}

/** @typedef {{level: number, lives: number, pile: number[], lost: number[], hands: number[][]}} State */
/** @type {import("boardgame.io").Game<State>} */
const game = {
  name: "mind",
  disableUndo: true,
  setup: ({ random }, { level }) => ({ lives: 4, stars: 1, lost: [], ...dealt(random, level) }),
  turn: { activePlayers: { all: null } },
  moves: {
    deal: {
      client: false,
      move: ({ G, random }) => void Object.assign(G, dealt(random, G.level + 1)),
    },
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
  const { FlatFile, Server } = require("boardgame.io/server");
  // package.json keeps node-persist at 3.1.0, since later ones hold each write back for up to 1 s.
  const dir = process.argv[3];
  const server = Server({
    db: dir ? new FlatFile({ dir }) : undefined,
    games: [game],
    origins: [`http://${HOST}`],
  });
  const { appServer } = await server.run({ port: { port: 0, host: HOST } });
  process.on("disconnect", () => process.exit());
  process.send?.(appServer.address().port);
}

/**
 * Starts the server, which ends when this process does. Returns its address.
 * @param {string} [folder] Where its own on-disk store saves each move. Without it, none is saved.
 */
export async function startPeer(folder) {
  const child = fork(new URL(import.meta.url), ["serve-peer", folder ?? ""], {
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  const [port] = await once(child, "message");
  return `${HOST}:${port}`;
}

/** Speaks the few packets of socket.io that boardgame.io's own client would. */
class Phone {
  /** @type {any} */
  state;
  updateBytes = 0;

  /**
   * @param {string} server
   * @param {{matchID: string, playerID: string, credentials: string}} seat
   * @param {() => void} changed
   */
  constructor(server, seat, changed) {
    this.seat = seat;
    this.socket = bareSocket(
      `ws://${server}/socket.io/?EIO=4&transport=websocket`,
      (text, bytes) => {
        if (text === "2") return this.socket.send("3");
        if (text.startsWith("0")) return this.socket.send("40/mind,");
        if (text.startsWith("40"))
          return this.emit("sync", seat.matchID, seat.playerID, seat.credentials, SEATS.length);
        const [kind, , data] = JSON.parse(text.slice("42/mind,".length));
        if (kind === "sync") this.state = data.state;
        if (kind !== "update") return;
        this.state = data;
        this.updateBytes += bytes;
        changed();
      },
    );
  }

  get view() {
    return this.state?.G;
  }

  /** @param {unknown[]} packet */
  emit(...packet) {
    this.socket.send(`42/mind,${JSON.stringify(packet)}`);
  }

  async play(type = "play") {
    const { matchID, playerID, credentials } = this.seat;
    const action = { type: "MAKE_MOVE", payload: { type, args: [], playerID, credentials } };
    this.emit("update", action, this.state._stateID, matchID, playerID);
  }
}

export class PeerTable extends Table {
  /** @type {Phone[]} */
  phones = [];

  /**
   * A table whose given level has just been dealt.
   * @param {string} server
   * @param {number} level
   */
  static async at(server, level) {
    /** @type {(path: string, body: object) => Promise<any>} */
    const post = async (path, body) => {
      const headers = { "content-type": "application/json" };
      const request = { method: "POST", headers, body: JSON.stringify(body) };
      return (await fetch(`http://${server}/games/mind/${path}`, request)).json();
    };
    const table = new PeerTable();
    const { matchID } = await post("create", { numPlayers: SEATS.length, setupData: { level } });
    for (const playerID of SEATS) {
      const joined = await post(`${matchID}/join`, { playerID, playerName: `P${playerID}` });
      const seat = { matchID, playerID, credentials: joined.playerCredentials };
      const phone = new Phone(server, seat, () => table.changed());
      table.phones.push(phone);
      await until(() => phone.view);
    }
    return table;
  }

  async prepare() {
    if (this.phones.some((phone) => phone.view.hand.length)) return;
    await this.phones[0].play("deal");
    await until(() => this.phones.every((phone) => phone.view.hand.length));
  }
}
