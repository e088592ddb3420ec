/**
 * What stands round the Python engine: storage, timers and delivery.
 *
 * - Events are handled one at a time, and nothing is sent before it is saved or has failed to be.
 * - Storage is the truth, as other tabs share it. Memory counts only where storage has failed.
 * - A bot thinks before its wake, in slices. A person's message waits for one slice at most.
 */

import { type Changes, type changeSaves, FORMAT, type Save, type Saves } from "../storage/saving";
import { type Trouble, troubleOf } from "./trouble";

/** `table` names the save that the event needs. A `create` has none yet. */
export type Event = { table?: string | undefined } & (
  | { type: "message"; connection: string; text: string; at: number }
  | { type: "not_deleted"; connection: string; text: string }
  | { type: "closed"; connection: string }
  | { type: "wake"; due: number; thought?: unknown }
);

export interface Request {
  event: Event;
  saves: Saves;
}

export interface Result {
  posts: [connection: string, text: string][];
  wakes: Record<string, number>;
  saves: Changes;
}

export interface Surroundings {
  engine(request: Request): Result;
  /** Each is a better thought for the next wake of this save. */
  think(save: Save): Iterable<unknown>;
  changeSaves: typeof changeSaves;
  post(connection: string, text: string): void;
  /** Called when saving begins to fail, and with null when it works again. */
  troubled(trouble: Trouble | null): void;
  crashed(error: unknown): void;
}

const FINISHED_KEPT = 3;

export class Runtime {
  private readonly waiting: Event[] = [];
  private busy = false;
  private readonly tables = new Map<string, string>();
  private waking = Promise.resolve();
  /** Each table as it was last seen, for when storage fails; and those that storage lacks. */
  private readonly latest: Changes = {};
  private readonly unsaved = new Set<string>();
  /** The tables that storage is known to hold. */
  private readonly held = new Set<string>();
  /** What the player was last told. Undefined makes the next outcome news, whatever it is. */
  private trouble: Trouble | null | undefined;

  constructor(private readonly around: Surroundings) {}

  receive(connection: string, text: string): void {
    const { table } = JSON.parse(text);
    this.add({ type: "message", connection, text, at: Date.now(), table });
  }

  closed(connection: string): void {
    this.add({ type: "closed", connection });
  }

  /** Long work waits for this between its slices. */
  async idle(): Promise<void> {
    do await new Promise((resolve) => setTimeout(resolve));
    while (this.busy);
  }

  private async add(event: Event): Promise<void> {
    this.waiting.push(event);
    if (this.busy) return;
    this.busy = true;
    try {
      for (let next = this.next(); next; next = this.next()) await this.handle(next);
      this.busy = false;
    } catch (error) {
      this.around.crashed(error);
    }
  }

  private next(): Event | undefined {
    const urgent = this.waiting.findIndex(({ type }) => type !== "wake");
    return this.waiting.splice(Math.max(urgent, 0), 1)[0];
  }

  private async handle(event: Event): Promise<void> {
    if (event.type === "closed") {
      event.table = this.tables.get(event.connection);
      this.tables.delete(event.connection);
    }
    const creates = event.type === "message" && JSON.parse(event.text).type === "create";
    if (creates) this.trouble = undefined;
    const result =
      event.table || creates
        ? await this.runAndSave(event)
        : this.around.engine({ event, saves: {} });
    for (const [connection, text] of result.posts) {
      const frame = JSON.parse(text);
      if (frame.type === "done" && event.type === "message")
        this.tables.set(connection, frame.table);
      this.around.post(connection, text);
    }
    for (const [table, due] of Object.entries(result.wakes)) {
      const wake = () => {
        this.waking = this.waking.then(() => this.wake(table, due)).catch(this.around.crashed);
      };
      setTimeout(wake, due - Date.now() + 1);
    }
  }

  private async wake(table: string, due: number): Promise<void> {
    const save = this.latest[table];
    // A table that has moved to another tab is that tab's to wake.
    if (!save || ![...this.tables.values()].includes(table)) return;
    let thought: unknown;
    for (thought of this.around.think(save)) await this.idle();
    await this.add({ type: "wake", table, due, thought });
  }

  private async runAndSave(event: Event): Promise<Result> {
    let result: Result | undefined;
    let changes: Changes = {};
    let saves: Saves = {};
    const run = (found: Saves): Result => {
      const ahead = this.aheadOf(found, event.table);
      saves = applied(found, ahead);
      const made = this.around.engine({ event, saves });
      changes = { ...ahead, ...(!event.table && clearFinished(saves)), ...made.saves };
      Object.assign(this.latest, saves, changes);
      return made;
    };
    try {
      await this.around.changeSaves(event.table, (found) => {
        for (const code in found) this.held.add(code);
        result = run(found);
        return changes;
      });
      for (const code in changes) {
        this.unsaved.delete(code);
        this.held.add(code);
      }
      if (Object.keys(changes).length) this.report(null);
    } catch (error) {
      // If it was the engine that threw, it throws again here.
      result ??= run(applied({}, this.latest));
      this.report(troubleOf(error));
      const { table = "" } = event;
      // A game can go on from memory, but one that is deleted only there would come back.
      if (event.type === "message" && result.saves[table] === null && this.held.has(table)) {
        this.latest[table] = saves[table] ?? null;
        return this.around.engine({ event: { ...event, type: "not_deleted" }, saves: {} });
      }
      for (const code in changes) this.unsaved.add(code);
    }
    return result as Result;
  }

  /** What storage still lacks of this table, or of any, unless another tab has gone further. */
  private aheadOf(found: Saves, table: string | undefined): Changes {
    const ahead: Changes = {};
    for (const code of this.unsaved) {
      const mine = this.latest[code] ?? null;
      if (table && code !== table) continue;
      if (!mine || mine.version > (found[code]?.version ?? 0)) ahead[code] = mine;
      else if (mine !== found[code]) this.unsaved.delete(code);
    }
    return ahead;
  }

  private report(trouble: Trouble | null): void {
    if (trouble !== this.trouble) this.around.troubled(trouble);
    this.trouble = trouble;
  }
}

function applied(saves: Saves, changes: Changes): Saves {
  const entries = Object.entries({ ...saves, ...changes });
  return Object.fromEntries(entries.flatMap(([code, save]) => (save ? [[code, save]] : [])));
}

/** A new table clears away old ones at which no game is being played, unless another version wrote them. */
function clearFinished(saves: Saves): Changes {
  const idle = Object.entries(saves).filter(
    ([, save]) => save.format === FORMAT && ["lobby", "over"].includes(save.stage),
  );
  idle.sort(([, a], [, b]) => b.saved - a.saved);
  return Object.fromEntries(idle.slice(FINISHED_KEPT).map(([code]) => [code, null]));
}
