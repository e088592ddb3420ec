/**
 * What this phone knows of the server's clock. Local times are `performance.now()`.
 *
 * A round trip cannot tell up from down, but it does give hard bounds: the server got the question
 * after it was asked, and answered before the answer came. testkit/clock.py does the same.
 */

import type { Pong, Tap } from "../generated/protocol";

const RECENT = 12;
/** The most that two clocks part in each ms. */
const DRIFT = 0.0005;
/** How coarse the wall clock's readings are. */
const ROUNDING_MS = 2;
const LONGEST_QUEUED_MS = 3000;
/** Allowed for, before a tap whose own time cannot be believed. */
const USUALLY_QUEUED_MS = 100;

/** The server's clock was ahead by between `least` and `most`, at the local time `taken`. */
interface Sample {
  least: number;
  most: number;
  taken: number;
  wall: number;
}

/** This grows by each sleep of the phone, in which the local clock stands still. */
export const wallAhead = (): number => Date.now() - performance.now();

export class ServerClock {
  private samples: Sample[] = [];
  private offset = wallAhead();

  /** `wall` is `wallAhead()` as it was when the question was asked. */
  sample(
    asked: number,
    { received, sent }: Pick<Pong, "received" | "sent">,
    answered: number,
    wall = wallAhead(),
  ): void {
    const next = { least: sent - answered, most: received + 1 - asked, taken: asked, wall };
    // If two disagree then a clock has jumped, and only the newer is true.
    const agreeing = this.samples.filter((old) => {
      const [least, most] = bounds([old], asked);
      return least <= next.most && next.least <= most;
    });
    this.samples = [...agreeing, next].slice(-RECENT);
    const [least, most] = bounds(this.samples, answered);
    this.offset = (least + most) / 2;
  }

  /** A new connection starts afresh. */
  distrust(): void {
    this.samples = [];
  }

  get known(): boolean {
    return this.samples.length > 0;
  }

  /** The best guess. */
  at(local = performance.now()): number {
    return Math.floor(local + this.offset);
  }

  /** For a move made now, by the event with this `timeStamp`. */
  stamp(timeStamp = performance.now()): Pick<Tap, "at" | "earliest" | "latest"> {
    if (!this.known) return {};
    const now = performance.now();
    // Some versions of WebKit put an event's `timeStamp` on another clock.
    const believed = now - LONGEST_QUEUED_MS <= timeStamp && timeStamp <= now;
    const [tapped, queued] = believed ? [timeStamp, 0] : [now, USUALLY_QUEUED_MS];
    const [least, most] = bounds(this.samples, now);
    const at = this.at(tapped);
    return {
      at,
      earliest: Math.max(0, Math.min(at, Math.floor(tapped - queued + least))),
      latest: Math.max(at, Math.ceil(now + most)),
    };
  }
}

/** The tightest that these samples give. Each has loosened with its age, and with any sleep. */
function bounds(samples: Sample[], local: number): [least: number, most: number] {
  const wall = wallAhead();
  const slack = (sample: Sample) =>
    Math.abs(local - sample.taken) * DRIFT +
    Math.max(0, Math.abs(wall - sample.wall) - ROUNDING_MS);
  return [
    Math.max(...samples.map((sample) => sample.least - slack(sample))),
    Math.min(...samples.map((sample) => sample.most + slack(sample))),
  ];
}
