// @ts-check
// Four clients playing The Mind perfectly on a Tacit server.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { bareSocket, sleep, Table, until } from "./common.mjs";

const NAMES = ["Ana", "Ben", "Cleo", "Dev"];
const HEARTBEAT_MS = 10_000;

export class Phone {
  token = randomUUID();
  table = "";
  /** @type {any} */
  update = { version: 0 };
  /** @type {Map<string, (answer: any) => void>} */
  unanswered = new Map();
  sent = 0;
  updateBytes = 0;

  /**
   * @param {string} url
   * @param {() => void} changed
   */
  constructor(url, changed) {
    this.socket = bareSocket(url, (text, bytes) => {
      const frame = JSON.parse(text);
      if (frame.type !== "update") return this.unanswered.get(frame.id)?.(frame);
      this.updateBytes += bytes;
      if (frame.version > this.update.version) this.update = frame;
      changed();
    });
  }

  get view() {
    return this.update.match?.view;
  }

  /**
   * @param {string} type
   * @param {object} fields
   */
  async ask(type, fields = {}) {
    const id = `c${this.sent++}`;
    const table = type === "create" ? undefined : this.table;
    const answered = new Promise((resolve) => this.unanswered.set(id, resolve));
    this.socket.send(JSON.stringify({ v: 1, type, id, table, token: this.token, ...fields }));
    const answer = await answered;
    this.unanswered.delete(id);
    if (answer.type === "refused") throw new Error(`${type} was refused: ${answer.reason}`);
    return answer;
  }

  /** @param {(string | number)[]} move */
  move(...move) {
    const { number, turn } = this.update.match;
    return this.ask("move", { match: number, turn, move, at: Date.now() });
  }

  play() {
    return this.move("play", this.view.hand[0]);
  }

  /** Sends heartbeats while the socket is open. The peer's socket.io has its own, as often. */
  async beat() {
    await sleep(Math.random() * HEARTBEAT_MS);
    while (this.socket.readyState === this.socket.OPEN) {
      await this.ask("ping", { version: this.update.version });
      await sleep(HEARTBEAT_MS);
    }
  }
}

export class TacitTable extends Table {
  /** @param {string} url */
  constructor(url) {
    super();
    this.phones = NAMES.map(() => new Phone(url, () => this.changed()));
  }

  /**
   * A table whose given level has just been dealt.
   * @param {string} url
   * @param {number} level
   */
  static async at(url, level) {
    const table = new TacitTable(url);
    const [host, ...guests] = table.phones;
    await Promise.all(table.phones.map((phone) => once(phone.socket, "open")));
    const made = await host.ask("create", { game: "the-mind", name: NAMES[0], answers: true });
    for (const phone of table.phones) phone.table = made.table;
    for (const [n, guest] of guests.entries()) {
      await guest.ask("join", { name: NAMES[n + 1], answers: true });
    }
    await host.ask("start");
    await until(() => table.phones.every((phone) => phone.view));
    await table.prepare();
    while (host.view.level < level) {
      while (host.view.phase === "playing") await table.play();
      await table.prepare();
    }
    return table;
  }

  async prepare() {
    if (this.phones[0].view.phase !== "ready") return;
    for (const phone of this.phones) await phone.move("ready");
    await until(() => this.phones.every((phone) => phone.view.go_at));
    await sleep(Math.max(0, this.phones[0].view.go_at - Date.now()) + 5);
  }

  /** @param {(ms: number) => void} hear */
  playOn(hear) {
    for (const phone of this.phones) phone.beat();
    return super.playOn(hear);
  }
}
