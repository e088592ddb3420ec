/** Asks the server how this phone's tables stand, without coming to any of them. */

import { type ReadonlySignal, signal } from "@preact/signals";
import { SURVEYED_TABLES, TABLE_IDLE_MS } from "../generated/catalogue";
import type { Standing } from "../generated/protocol";
import { type Place, placeAt, revisePlace } from "../storage/places";
import { type Ask, errand } from "./link";
import type { OpenTransport } from "./transport";

const failed = signal(false);
/** The last survey had no answer, so the places may be out of date. */
export const unchecked: ReadonlySignal<boolean> = failed;
let begun = 0;

/** Surveys on a connection of its own, which `then` may go on using. */
export async function checkPlaces(
  open: OpenTransport,
  places: [string, Place][],
  then: (standings: Standing[], ask: Ask) => Promise<void>,
): Promise<void> {
  const number = ++begun;
  let answered = !places.length;
  const report = () => {
    if (number === begun) failed.value = !answered;
  };
  if (places.length)
    await errand(open, async (ask) => {
      const standings = await survey(ask, places);
      if (!standings) return;
      answered = true;
      report();
      await then(standings, ask);
    });
  report();
}

/** With no answer it gives nothing, and the places stay as they are. */
export async function survey(ask: Ask, places: [string, Place][]): Promise<Standing[] | undefined> {
  const [some, rest] = [places.slice(0, SURVEYED_TABLES), places.slice(SURVEYED_TABLES)];
  if (!some.length) return [];
  const asked = Date.now();
  const tables = some.map(([table, { token }]) => ({ table, token }));
  const answer = await ask({ type: "survey", tables });
  if (answer.type !== "standings") return undefined;
  const { former = [] } = answer;
  const standings = [...answer.tables, ...former];
  for (const [code, place] of some) {
    const standing = standings.find(({ table }) => table === code);
    const found = standing && placeAt(place.token, standing, former.includes(standing));
    revisePlace(code, found ?? lost(place), asked);
  }
  const more = await survey(ask, rest);
  return more && [...standings, ...more];
}

/** Its table has closed, or has sent us away. The token is kept, so that it can say which. */
function lost({ token, game, slow, title, others, seen, ...place }: Place): Omit<Place, "seen"> {
  const { closes = seen + TABLE_IDLE_MS } = place;
  if (closes > Date.now()) return { token };
  return slow || title ? { token, closes, game, title, others, stage: "gone" } : { token, closes };
}
