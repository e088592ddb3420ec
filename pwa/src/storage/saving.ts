/** The saved games, in IndexedDB. Python writes and reads them: see `tacit_phone/saves.py`. */

import { type IDBPDatabase, openDB } from "idb";
import { type Update, VERSION } from "../generated/protocol";
import type { Stage } from "./places";

export interface Save {
  format: number;
  code: string;
  version: number;
  table: string;
  saved: number;
  game: string;
  stage: Stage;
  names: string[];
  update?: string;
}

export type Saves = Record<string, Save>;
/** Null deletes a save. */
export type Changes = Record<string, Save | null>;

export const FORMAT = 1;
/** The channel on which every page is told that a save has changed. */
export const CHANGED = "tacit.saves";
const STORE = "saves";
const OPEN_WITHIN_MS = 3000;
let channel: BroadcastChannel | undefined;
let attempt: { opening: Promise<IDBPDatabase>; late: Promise<never> } | undefined;

async function withDatabase<T>(use: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  attempt ??= {
    opening: openDB("tacit", 1, { upgrade: (database) => database.createObjectStore(STORE) }),
    // An opening that hangs is waited for once. After that, each use fails at once until it ends.
    late: new Promise((_, reject) => setTimeout(reject, OPEN_WITHIN_MS, new Error("No answer"))),
  };
  const { opening, late } = attempt;
  try {
    return await use(await Promise.race([opening, late]));
  } catch (error) {
    // A browser may close the connection of a page in the background. The next use opens another.
    const forget = (database?: IDBPDatabase) => {
      database?.close();
      if (attempt?.opening === opening) attempt = undefined;
    };
    opening.then(forget, () => forget());
    throw error;
  }
}

/**
 * Reads one save, or all of them, and writes what `change` makes of that. It is one transaction,
 * so no other tab can come between, and a browser that is killed keeps all of it or none.
 */
export function changeSaves(
  code: string | undefined,
  change: (found: Saves) => Changes,
): Promise<void> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction(STORE, "readwrite");
    const work = async () => {
      const [codes, saves] = await Promise.all([store.getAllKeys(code), store.getAll(code)]);
      const changes = change(Object.fromEntries(codes.map((key, index) => [key, saves[index]])));
      await Promise.all(
        Object.entries(changes).map(async ([key, save]) =>
          save ? store.put(save, key) : store.delete(key),
        ),
      );
      return Object.keys(changes).length > 0;
    };
    const [changed] = await Promise.all([work(), done]);
    if (!changed) return;
    channel ??= new BroadcastChannel(CHANGED);
    channel.postMessage(null);
  });
}

/** What to draw while the engine starts. Some saves have none. */
export function updateIn(save: Save | undefined): Update | undefined {
  if (save?.format !== FORMAT) return undefined;
  try {
    const update: Update = JSON.parse(save.update ?? "");
    return update.v === VERSION && update.version === save.version ? update : undefined;
  } catch {
    return undefined;
  }
}

export const keptUpdate = async (code: string): Promise<Update | undefined> =>
  updateIn(await withDatabase((database) => database.get(STORE, code)));

export const allSaves = (): Promise<unknown[]> =>
  withDatabase((database) => database.getAll(STORE));
