// @ts-check
// Four clients playing The Mind perfectly on a Tacit server.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import WebSocket from "ws";
import { sleep, until } from "./common.mjs";

const NAMES = ["Ana", "Ben", "Cleo", "Dev"];
const FRAME_HEADER_BYTES = 4;

class Phone {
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
    this.socket = new WebSocket(url);
    this.socket.on("message", (data) => {
      const frame = JSON.parse(String(data));
      if (frame.type !== "update") return this.unanswered.get(frame.id)?.(frame);
      this.updateBytes += Buffer.byteLength(String(data)) + FRAME_HEADER_BYTES;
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
}

export class TacitTable {
  changed = () => {};

  /** @param {string} url */
  constructor(url) {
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
    await table.deal();
    while (host.view.level < level) {
      while (host.view.phase === "playing") await table.play();
      await table.deal();
    }
    return table;
  }

  async deal() {
    for (const phone of this.phones) await phone.move("ready");
    await until(() => this.phones.every((phone) => phone.view.go_at));
    await sleep(Math.max(0, this.phones[0].view.go_at - Date.now()) + 5);
  }

  /** @returns {Promise<number>} */
  async play() {
    const [next] = this.phones.toSorted(
      (a, b) => (a.view.hand[0] ?? 101) - (b.view.hand[0] ?? 101),
    );
    const height = next.view.pile.length + 1;
    const start = performance.now();
    const seen = new Promise((resolve) => {
      this.changed = () => {
        if (this.phones.every((phone) => phone.view.pile.length === height)) {
          resolve(performance.now() - start);
        }
      };
    });
    const [ms] = await Promise.all([seen, next.move("play", next.view.hand[0])]);
    return ms;
  }

  updateBytes() {
    return this.phones.map((phone) => phone.updateBytes);
  }

  close() {
    if (this.phones[0].view.lives < 4) throw new Error("a perfect game lost a life");
    for (const phone of this.phones) phone.socket.close();
  }
}
