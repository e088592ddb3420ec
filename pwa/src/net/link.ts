import { CARRIED_MOVES } from "../generated/catalogue";
import {
  type Dismissed,
  type Frame,
  type Refused,
  type Tap,
  type Update,
  VERSION,
} from "../generated/protocol";
import { randomId } from "../platform/ids";
import type { OpenTransport, Transport } from "./transport";

export type Answer = Exclude<Frame, Update | Dismissed>;
export type Body = { type: string; id?: string; [field: string]: unknown };

export const ANSWER_WITHIN_MS = 5000;
const RESENDS = 2;
const RESEND_AFTER_MS = 150;

/** The answer to anything asked without a connection, or whose connection ended first. */
export const NO_CONNECTION: Refused = {
  type: "refused",
  v: VERSION,
  code: "no_connection",
  reason: "",
};

export type Ask = (body: Body) => Promise<Answer>;

/** Asks things on a connection of its own, which ends with the asking. */
export function errand(open: OpenTransport, run: (ask: Ask) => Promise<void>): Promise<void> {
  return new Promise((ended) => {
    const link: Link = new Link(open, {
      opened: () =>
        run((body) => link.ask(body)).finally(() => {
          link.close();
          ended();
        }),
      told() {},
      died: ended,
    });
  });
}

interface Owner {
  opened(): void;
  told(frame: Update | Dismissed): void;
  died(): void;
}

interface Asked {
  text: string;
  resends: number;
  timer: ReturnType<typeof setTimeout>;
  tap: Tap | undefined;
  resolve(answer: Answer): void;
}

/** One connection, and the questions asked on it. Nothing asked here outlives it. */
export class Link {
  private readonly transport: Transport;
  private readonly asked = new Map<string, Asked>();
  private state: "opening" | "open" | "closed" = "opening";

  constructor(
    open: OpenTransport,
    private readonly owner: Owner,
  ) {
    this.transport = open({
      opened: () => {
        if (this.state !== "opening") return;
        this.state = "open";
        owner.opened();
      },
      received: (text) => this.receive(text),
      closed: () => this.die(),
    });
  }

  ask(body: Body, tap?: Tap): Promise<Answer> {
    if (this.state !== "open") return Promise.resolve(NO_CONNECTION);
    const id = body.id ?? randomId();
    const text = JSON.stringify({ ...body, v: VERSION, id });
    return new Promise((resolve) => {
      // A dead socket can say OPEN for minutes. Silence is the only sign.
      const timer = setTimeout(() => this.die(), ANSWER_WITHIN_MS);
      this.asked.set(id, { text, resends: 0, timer, tap, resolve });
      this.transport.send(text);
    });
  }

  /** Messages overtake each other, so a move carries the earlier ones that are still unanswered. */
  move(at: { table: string; token: string }, tap: Tap): Promise<Answer> {
    const unanswered = [...this.asked.values()]
      .flatMap((asked) => asked.tap ?? [])
      .slice(-CARRIED_MOVES);
    return this.ask({ type: "move", ...at, ...tap, unanswered }, tap);
  }

  close(): void {
    this.state = "closed";
    this.transport.close();
    for (const id of this.asked.keys()) this.settle(id, NO_CONNECTION);
  }

  private die(): void {
    if (this.state === "closed") return;
    this.close();
    this.owner.died();
  }

  private receive(text: string): void {
    const frame = parse(text);
    if (!frame || this.state !== "open") return;
    if (frame.type === "update" || frame.type === "dismissed") {
      this.owner.told(frame);
      return;
    }
    const id = frame.id ?? "";
    const asked = this.asked.get(id);
    if (
      asked &&
      frame.type === "refused" &&
      frame.code === "unavailable" &&
      asked.resends < RESENDS
    ) {
      setTimeout(
        () => this.asked.has(id) && this.transport.send(asked.text),
        ++asked.resends * RESEND_AFTER_MS,
      );
    } else {
      this.settle(id, frame);
    }
  }

  private settle(id: string, answer: Answer): void {
    const asked = this.asked.get(id);
    this.asked.delete(id);
    clearTimeout(asked?.timer);
    asked?.resolve(answer);
  }
}

/** The gateway sends frames of its own, which have no type. */
function parse(text: string): Frame | undefined {
  try {
    const frame = JSON.parse(text);
    return frame.type ? frame : undefined;
  } catch {
    return undefined;
  }
}
