// @ts-check
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";

export { sleep };

const FRAME_HEADER_BYTES = 4;
const SOCKETS_PER_ADDRESS = 400;
let opened = 0;

/**
 * The bare socket through which both servers are timed. Sockets come from many loopback addresses,
 * as a crowd's would, since Tacit limits the tables that one address may open.
 * @param {string} url
 * @param {(text: string, bytes: number) => void} hear
 */
export function bareSocket(url, hear) {
  const localAddress = `127.0.0.${1 + Math.floor(opened++ / SOCKETS_PER_ADDRESS)}`;
  const socket = new WebSocket(url, { localAddress, perMessageDeflate: false });
  return socket.on("message", (data) =>
    hear(String(data), /** @type {Buffer} */ (data).length + FRAME_HEADER_BYTES),
  );
}

/** @param {() => unknown} condition */
export async function until(condition) {
  const deadline = Date.now() + 120_000;
  while (!condition()) {
    if (Date.now() > deadline) throw new Error(`never happened: ${condition}`);
    await sleep(20);
  }
}

/**
 * @param {number[]} values
 * @param {number} share
 */
export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

/** Four clients playing The Mind perfectly. A subclass speaks one server's protocol. */
export class Table {
  changed = () => {};
  closed = false;
  /** @type {{view: any, updateBytes: number, socket: WebSocket, play(): Promise<unknown>}[]} */
  phones = [];

  /** Deals the next level, if one is needed. */
  async prepare() {}

  /** Plays the lowest card, and gives the ms until all four have it. */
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
    const [ms] = await Promise.all([seen, next.play()]);
    return /** @type {number} */ (ms);
  }

  /**
   * Plays a card every 1 to 7 s until closed. A play that takes over 10 s is heard as infinite.
   * @param {(ms: number) => void} hear
   */
  async playOn(hear) {
    while (true) {
      await sleep(1000 + Math.random() * 6000);
      if (this.closed) return;
      await this.prepare();
      const ms = await Promise.race([this.play(), sleep(10_000, Infinity, { ref: false })]);
      hear(ms);
      if (ms === Infinity) return;
    }
  }

  close() {
    if (this.phones[0].view.lives < 4) throw new Error("a perfect game lost a life");
    this.closed = true;
    for (const phone of this.phones) phone.socket.close();
  }
}
