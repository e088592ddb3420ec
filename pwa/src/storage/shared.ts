/** What the pages and the service worker leave for each other. It cannot read localStorage. */

export interface Shared {
  /** The language that the player has chosen, or "" for the browser's. */
  language: string;
  /** The codes of the tables that wait for this phone's move. */
  turns: string[];
  /** The seats at which this phone wants notices. */
  notified: { table: string; token: string }[];
  /** The table of a notice that was tapped, and when, until a page has acted on it. */
  tapped: { table: string; at: number } | null;
}

const cacheName = "tacit-shared";

/** Where nothing can be stored, the worker makes do without. */
export async function share<Name extends keyof Shared>(name: Name, value: Shared[Name]) {
  try {
    await (await caches.open(cacheName)).put(`/${name}`, new Response(JSON.stringify(value)));
  } catch {}
}

/** Plain http has no `caches` at all. */
export async function shared<Name extends keyof Shared>(
  name: Name,
): Promise<Shared[Name] | undefined> {
  try {
    return await (await caches.match(`/${name}`, { cacheName }))?.json();
  } catch {
    return undefined;
  }
}
