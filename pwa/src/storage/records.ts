/** The records of the games in the history, as their files would be. Too large for localStorage. */

import { type IDBPDatabase, openDB } from "idb";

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

/** Nothing, if none was kept. It fails if storage cannot say. */
export async function readRecord(key: string): Promise<ArrayBuffer | undefined> {
  await fetching;
  return unstored.get(key) ?? withDatabase((database) => database.get(STORE, key));
}

export const findRecord = (key: string): Promise<ArrayBuffer | undefined> =>
  readRecord(key).catch(() => undefined);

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

/** `findRecord` waits for it, so that a replay can be opened the moment that a game ends. */
export function expectRecords<T>(work: Promise<T>): Promise<T> {
  fetching = work.catch(() => {});
  return work;
}

/** In storage, and not only in memory. */
export const hasRecord = (key: string): Promise<boolean> =>
  withDatabase((database) => database.count(STORE, key)).then(Boolean, () => false);

/** One that cannot be dropped only takes up room. */
export async function dropRecords(keys: string[]): Promise<void> {
  for (const key of keys)
    await withDatabase((database) => database.delete(STORE, key)).catch(() => {});
}
