import { batch, signal } from "@preact/signals";
import { HEARTBEAT_MS } from "../generated/catalogue";
import type { Command, Dismissed, Glimpse, Refused, Tap, Update } from "../generated/protocol";
import { randomId } from "../platform/ids";
import { ServerClock, wallAhead } from "./clock";
import { type Answer, type Body, Link, NO_CONNECTION } from "./link";
import type { OpenTransport, Setup } from "./transport";

/**
 * Taps count while `live`: joined, with the current view and the server's time. While `early`, a
 * saved game is drawn before its engine is up, and taps wait for that.
 */
export type Status = "connecting" | "early" | "live" | "reconnecting" | "stopped";
/** A `look` is for someone sure to be asked their name. It saves the join that would say so. */
export type Arrival = { habit?: number[] } & (
  | ({ type: "create"; id: string; passphrase?: string } & Setup)
  | { type: "join" | "look"; table: string; key?: string; name?: string; display?: boolean }
);
type Unaddressed<C> = C extends { table: string } ? Omit<C, "v" | "id" | "table" | "token"> : never;
export type TableCommandBody = Unaddressed<
  Exclude<Command, { type: "join" | "look" | "ping" | "move" }>
>;
export type Stop = Pick<Refused, "code" | "reason" | "key" | "values"> & {
  /** For a newcomer who has yet to give a name: the table that they are invited to. */
  glimpse?: Glimpse | undefined;
};

const TAB = randomId();
const CLOCK_BURST = 5;
const RETRY_MS = [100, 500, 1000, 2000, 3000];
const CATCH_UP_MS = 600;
const REST_AFTER_MS = 10 * 60_000;
const HEARD_KEPT = 64;
const FINAL = ["replaced", "not_at_table", "no_table", "app_too_old"];
const NAMELESS = ["name_needed", "bad_name"];
const PASSING = ["no_connection", "unavailable"];

/** A game that waits for nobody is played against the clock, and wants quicker heartbeats. */
const timedTurn = ({ match }: Update): number | undefined =>
  match?.awaited || match?.outcome ? undefined : match?.turn;

/** This page's presence at one table, across as many connections as that takes. */
export class Session {
  readonly update = signal<Update | null>(null);
  readonly status = signal<Status>("connecting");
  /** Why the table will not have us. Set together with the status `stopped`. */
  readonly stop = signal<Stop | null>(null);
  /** Why it is `reconnecting`, if that is the server's own word and no fault of the connection. */
  readonly hindrance = signal<Stop | null>(null);
  /** When the table closes, if that is soon. */
  readonly closes = signal<number | undefined>(undefined);
  /** A tap is waiting for the session to go from `early` to `live`. */
  readonly holding = signal(false);
  readonly clock = new ServerClock();
  table: string | undefined;
  /** A page left in the background at a slow or kept table hangs up, so that the wait costs nothing. */
  resting = false;
  /** How far in the table's log the player has been shown. Commands carry it at no extra cost. */
  read = 0;
  /** Picks a move that the phone makes by itself, the moment that an update calls for it. */
  reflex: (update: Update, before: Update) => Tap["move"] | undefined = () => undefined;

  private link: Link | undefined;
  private speaks = false;
  private admitted = false;
  private joining = false;
  /** The version that this connection's join promised. */
  private joinedAt: number | undefined;
  /** Since that join, no update has come. The first is the truth, even from a restored backup. */
  private awaitingTruth = false;
  private lastReflex = "";
  private hidden = false;
  private hiddenAt = 0;
  private failures = 0;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private heartbeat: ReturnType<typeof setTimeout> | undefined;
  private readonly listeners = new Set<(update: Update) => void>();
  private readonly lateListeners = new Set<(update: Update) => void>();
  /** The recent versions whose events have been passed on. */
  private heard: number[] = [];
  private waiting: { version: number; resolve(): void }[] = [];

  constructor(
    private readonly open: OpenTransport,
    readonly token: string,
    readonly arrival: Arrival,
  ) {
    this.table = arrival.type === "create" ? undefined : arrival.table;
    this.connect();
  }

  get takesTaps(): boolean {
    return this.status.value === "live" || this.status.value === "early";
  }

  /** Draws `kept` until the table answers. Against the clock, a tap that waited would be wrong. */
  preview(kept: Update): void {
    if (this.update.peek() || this.status.peek() !== "connecting") return;
    this.update.value = kept;
    if (timedTurn(kept) === undefined) this.status.value = "early";
  }

  /** Calls `listener` with each newer update as it arrives, before anything is drawn. */
  onUpdate(listener: (update: Update) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Calls `listener` with each update that is too late to be drawn, but whose events are news. */
  onOvertaken(listener: (update: Update) => void): () => void {
    this.lateListeners.add(listener);
    return () => this.lateListeners.delete(listener);
  }

  /** Resolves once the command is refused, or its effect is in `update`. */
  command(body: TableCommandBody): Promise<Answer> {
    return this.whileLive((link) => link.ask({ ...body, ...this.address() }));
  }

  /** `tapped` is on the clock of `performance.now()`. Unless `early`, a move is sent now or never. */
  move(tap: Pick<Tap, "match" | "turn" | "move">, tapped?: number): Promise<Answer> {
    return this.whileLive((link) => this.sendMove(link, tap, tapped));
  }

  setHidden(hidden: boolean): void {
    const returned = this.hidden && !hidden;
    this.hidden = hidden;
    this.hiddenAt = Date.now();
    if (returned) this.reconnect();
    else if (hidden) this.ping();
  }

  /** Give up on this connection, which may be dead without saying so, and open another at once. */
  reconnect(): void {
    if (this.status.peek() === "stopped" || this.status.peek() === "early") return;
    this.status.value = "reconnecting";
    this.failures = 0;
    this.connect();
  }

  close(stop: Stop | null = null): void {
    if (!stop) this.reportRead();
    this.hangUp();
    batch(() => {
      this.stop.value = stop;
      this.status.value = "stopped";
    });
  }

  /** Tells the table at once how far the player has read. That costs it a write, so is for rare use. */
  reportRead(): void {
    if (this.address().read) this.ping(undefined, true);
  }

  /** Joining again on the same connection pauses no game. */
  offerToSpeak(speaks: boolean): void {
    if (speaks === this.speaks) return;
    this.speaks = speaks;
    this.link?.ask({ type: "join", table: this.table, resume: true, ...this.me() });
  }

  private me(): object {
    const speaks = this.speaks || undefined;
    return { token: this.token, tab: TAB, answers: true, paced: true, speaks };
  }

  private address(): { table: string; token: string; read?: number | undefined } {
    const read = (this.update.peek()?.logged && this.read) || undefined;
    return { table: this.table ?? "", token: this.token, read };
  }

  private connect(): void {
    this.hangUp();
    this.resting = false;
    this.clock.distrust();
    const link: Link = new Link(this.open, {
      opened: () => {
        this.join(link);
        this.setClock(link);
      },
      told: (frame) => this.told(frame),
      died: () => this.retryLater(),
    });
    this.link = link;
  }

  private hangUp(): void {
    clearTimeout(this.retry);
    clearTimeout(this.heartbeat);
    this.link?.close();
    this.link = this.joinedAt = undefined;
    this.joining = false;
    this.lastReflex = "";
    this.release(Infinity);
  }

  private retryLater(hindrance: Stop | null = null): void {
    this.hangUp();
    this.hindrance.value = hindrance;
    if (this.status.peek() !== "early") this.status.value = "reconnecting";
    const wait = RETRY_MS[this.failures++] ?? 5000;
    this.retry = setTimeout(() => this.connect(), wait * (0.75 + Math.random() / 2));
  }

  private async join(link: Link): Promise<void> {
    if (this.joining) return;
    this.joining = this.awaitingTruth = true;
    const body = this.admitted ? { type: "join", table: this.table, resume: true } : this.arrival;
    const answer = await link.ask(body.type === "look" ? body : { ...body, ...this.me() });
    if (link !== this.link) return;
    this.joining = false;
    if (answer.type === "done") {
      this.admitted = true;
      this.hindrance.value = null;
      this.table = answer.table;
      this.joinedAt = answer.version;
      this.ping();
      this.advance();
    } else if (answer.type === "glimpse") {
      this.close({ code: "name_needed", reason: "", glimpse: answer });
    } else if (answer.type === "refused") {
      const hindrance = answer.key === "cannot_save" ? answer : null;
      const passing = PASSING.includes(answer.code) && !(hindrance && body.type === "create");
      // Once seated, only a final word ends the session: a busy server must not cost the game.
      if (this.admitted ? FINAL.includes(answer.code) : !passing)
        await this.turnedAway(link, answer);
      else this.retryLater(hindrance);
    }
  }

  private async turnedAway(link: Link, refusal: Refused): Promise<void> {
    const { arrival, table } = this;
    const invited = arrival.type === "join" && NAMELESS.includes(refusal.code);
    const seen = invited ? await link.ask({ type: "look", table, key: arrival.key }) : undefined;
    if (link !== this.link) return;
    this.close(seen?.type === "glimpse" ? { ...refusal, glimpse: seen } : refusal);
  }

  private async setClock(link: Link): Promise<void> {
    for (let count = 0; count < CLOCK_BURST && link === this.link; count++) {
      await this.time(link, { type: "clock" });
    }
  }

  /** The next is sent when the pong asks for it, which lets the server time the link. */
  private async ping(due?: number, reporting = this.hidden): Promise<void> {
    const link = this.link;
    if (!link || this.joinedAt === undefined) return;
    const { version: newest = 0, pace, title } = this.update.peek() ?? {};
    const version = this.awaitingTruth ? 0 : newest;
    if ((pace === "days" || title) && this.hidden && Date.now() - this.hiddenAt >= REST_AFTER_MS) {
      this.hangUp();
      this.resting = true;
      this.status.value = "reconnecting";
      return;
    }
    const { read, ...address } = this.address();
    const body = {
      type: "ping",
      ...address,
      version,
      hidden: this.hidden,
      due,
      ...(reporting && { read }),
    };
    const answer = await this.time(link, body);
    if (link !== this.link) return;
    const { next, sent = 0, closes } = answer.type === "pong" ? answer : {};
    this.closes.value = closes;
    clearTimeout(this.heartbeat);
    this.heartbeat = setTimeout(() => this.ping(next), next ? next - sent : HEARTBEAT_MS);
    this.heed(link, answer);
  }

  private async time(link: Link, body: Body): Promise<Answer> {
    const [asked, wall] = [performance.now(), wallAhead()];
    const answer = await link.ask(body);
    if (answer.type === "pong" && link === this.link) {
      this.clock.sample(asked, answer, performance.now(), wall);
      this.advance();
    }
    return answer;
  }

  private sendMove(
    link: Link,
    tap: Pick<Tap, "match" | "turn" | "move">,
    tapped?: number,
  ): Promise<Answer> {
    return link.move(this.address(), { ...tap, id: randomId(), ...this.clock.stamp(tapped) });
  }

  private async whileLive(ask: (link: Link) => Promise<Answer>): Promise<Answer> {
    if (this.status.peek() === "early") await this.hold();
    const link = this.link;
    if (!link || this.status.peek() !== "live") return NO_CONNECTION;
    const answer = await ask(link);
    this.heed(link, answer);
    if (answer.type === "done" && link === this.link) await this.shown(answer.version);
    return answer;
  }

  private async hold(): Promise<void> {
    this.holding.value = true;
    let stop = () => {};
    await new Promise<void>((resolve) => {
      stop = this.status.subscribe((status) => status === "early" || resolve());
    });
    stop();
    this.holding.value = false;
  }

  /** Waits for an update, and asks for it if it seems to have been lost. */
  private async shown(version: number): Promise<void> {
    if ((this.update.peek()?.version ?? 0) >= version) return;
    const timer = setTimeout(() => this.ping(), CATCH_UP_MS);
    await new Promise<void>((resolve) => this.waiting.push({ version, resolve }));
    clearTimeout(timer);
  }

  private release(version: number): void {
    for (const waiter of this.waiting) if (waiter.version <= version) waiter.resolve();
    this.waiting = this.waiting.filter((waiter) => waiter.version > version);
  }

  private heed(link: Link, answer: Answer): void {
    if (answer.type !== "refused" || link !== this.link) return;
    if (FINAL.includes(answer.code)) this.close(answer);
    else if (answer.code === "not_joined") {
      this.status.value = "reconnecting";
      this.joinedAt = undefined;
      this.join(link);
    }
  }

  private told(frame: Update | Dismissed): void {
    if (this.table && frame.table !== this.table) return;
    if (frame.type === "dismissed") {
      this.close(frame);
      return;
    }
    const newer = frame.version > (this.update.peek()?.version ?? -1);
    if (this.awaitingTruth && !newer) this.heard = [];
    const news = this.noteEvents(frame);
    if (newer || this.awaitingTruth) {
      this.awaitingTruth = false;
      const before = this.update.peek() ?? frame;
      this.react(frame, before);
      batch(() => {
        this.update.value = frame;
        this.advance();
        for (const listener of this.listeners) listener(frame);
      });
      this.release(frame.version);
      const me = frame.seats[frame.seat ?? -1] ?? frame.watchers?.[frame.watcher ?? -1];
      const overtaken = me?.away && !this.hidden; // Our "hidden" overtook our "shown".
      const nowTimed = timedTurn(frame) !== undefined && timedTurn(frame) !== timedTurn(before);
      // A change may have put off the table's closing, which only a pong says.
      if (overtaken || nowTimed || this.closes.peek()) this.ping();
    } else if (news) {
      for (const listener of this.lateListeners) listener(frame);
    }
  }

  /** A version can come twice, and the copy that answers a ping has no events. */
  private noteEvents({ version, match }: Update): boolean {
    if (!(match?.events as unknown[] | undefined)?.length || this.heard.includes(version))
      return false;
    this.heard = [...this.heard.slice(1 - HEARD_KEPT), version];
    return true;
  }

  private react(update: Update, before = update): void {
    const move = this.reflex(update, before);
    if (!move || !update.match || !this.link) return;
    const tap = { match: update.match.number, turn: update.match.turn, move };
    const key = JSON.stringify(tap);
    if (key === this.lastReflex) return;
    this.lastReflex = key;
    this.sendMove(this.link, tap);
  }

  private advance(): void {
    const update = this.update.peek();
    if (this.status.peek() === "live" || this.joinedAt === undefined) return;
    if (!update || this.awaitingTruth || update.version < this.joinedAt || !this.clock.known)
      return;
    this.failures = 0;
    this.status.value = "live";
    this.react(update);
  }
}
