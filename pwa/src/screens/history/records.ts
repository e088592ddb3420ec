/** The records of the games in the history, as their files would be. Too large for localStorage. */

import { type IDBPDatabase, openDB } from "idb";
import type { Update } from "../../generated/protocol";
import type { Session } from "../../net/session";
import { keyOf, resultOf, results } from "../shared/results";

/** The key of the last file that the player opened. */
export const OPENED = "file";
const STORE = "records";
/** What could not be stored still opens, until the page is closed. */
const unstored = new Map<string, ArrayBuffer>();
let fetching: Promise<unknown> | undefined;

async function withDatabase<T>(use: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  const database = await openDB("tacit-records", 1, {
    upgrade: (made) => made.createObjectStore(STORE),
  });
  return use(database).finally(() => database.close());
}

export async function findRecord(key: string): Promise<ArrayBuffer | undefined> {
  await fetching;
  return unstored.get(key) ?? withDatabase((database) => database.get(STORE, key)).catch(() => {});
}

/** False if it is only in memory. */
export async function keepRecord(key: string, record: ArrayBuffer): Promise<boolean> {
  unstored.set(key, record);
  return withDatabase((database) => database.put(STORE, record, key)).then(
    () => unstored.delete(key),
    () => false,
  );
}

export const asFile = (record: unknown): Promise<ArrayBuffer> =>
  new Blob([JSON.stringify(record)]).arrayBuffer();

/** Asks the table for the record of the game that has just ended, once it can be asked. */
export function fetchRecord(session: Session, update: Update): void {
  const result = resultOf(update);
  if (!result) return;
  let kept = false;
  const ask = async () => {
    const answer = await session.command({ type: "get_record" });
    if (answer.type !== "record") return;
    kept = true;
    await keepRecord(keyOf(result), await asFile(answer.record));
    await dropUnlisted();
  };
  session.status.subscribe((status) => {
    const sameGame = session.update.peek()?.match?.number === update.match?.number;
    if (status === "live" && sameGame && !kept) fetching = ask().catch(() => {});
  });
}

function dropUnlisted(): Promise<void> {
  return withDatabase(async (database) => {
    const keys = await database.getAllKeys(STORE);
    results.change((fresh) => fresh); // Another tab may have added one.
    const listed = new Set([OPENED, ...results.current.peek().map(keyOf)]);
    for (const key of keys) if (!listed.has(String(key))) await database.delete(STORE, key);
  });
}
