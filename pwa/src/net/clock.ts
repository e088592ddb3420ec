import type { Pong } from "../generated/protocol";

const RECENT = 12;

/** The server's clock, from the fastest recent round trip. Local times are `performance.now()`. */
export class ServerClock {
  private samples: { offset: number; trip: number }[] = [];
  private offset = Date.now() - performance.now();

  sample(
    asked: number,
    { received, sent }: Pick<Pong, "received" | "sent">,
    answered: number,
  ): void {
    const sample = {
      offset: (received - asked + (sent - answered)) / 2,
      trip: answered - asked - (sent - received),
    };
    this.samples = [...this.samples.slice(1 - RECENT), sample];
    this.offset = this.samples.reduce((best, next) =>
      next.trip <= best.trip ? next : best,
    ).offset;
  }

  /** The local clock stands still while a phone sleeps, so a new connection starts afresh. */
  distrust(): void {
    this.samples = [];
  }

  get known(): boolean {
    return this.samples.length > 0;
  }

  at(local = performance.now()): number {
    return Math.round(local + this.offset);
  }
}
