/** The saved games as a list, which follows what any tab or engine writes. */

import { type ReadonlySignal, signal } from "@preact/signals";
import { whenStale } from "./item";
import { mended } from "./mend";
import { allSaves, CHANGED, type Save } from "./saving";

export { changeSaves, type Save } from "./saving";

const BLANK = { code: "", game: "", stage: "", saved: 0, names: [""], update: "" };

/** Those with a game in play first, then the newest. */
async function listSaves(): Promise<Save[]> {
  const playing = (save: Save) => Number(save.stage === "playing");
  return (await allSaves().catch(() => []))
    .map((save) => ({ saved: 0, names: [], ...mended(save, BLANK) }) as Save)
    .filter((save) => save.code && save.stage)
    .sort((a, b) => playing(b) - playing(a) || b.saved - a.saved);
}

const listed = signal<Save[]>([]);
/** Empty for the moment that it takes to read them. */
export const saves: ReadonlySignal<Save[]> = listed;

async function reread(): Promise<void> {
  listed.value = await listSaves();
}

// WebKit freezes a page that is left, and a reading begun then would lock the saves for all others.
const rereadIfShown = () => document.hidden || reread();
new BroadcastChannel(CHANGED).onmessage = rereadIfShown;
whenStale(rereadIfShown);
reread();
