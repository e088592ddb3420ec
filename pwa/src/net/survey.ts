/** Asks the server how this phone's tables stand, without coming to any of them. */

import { SURVEYED_TABLES, TABLE_IDLE_MS } from "../generated/catalogue";
import type { Standing } from "../generated/protocol";
import { type Place, placeAt, revisePlace } from "../storage/places";
import type { Ask } from "./link";

/** With no answer, the places stay as they are. */
export async function survey(ask: Ask, places: [string, Place][]): Promise<Standing[]> {
  const [some, rest] = [places.slice(0, SURVEYED_TABLES), places.slice(SURVEYED_TABLES)];
  if (!some.length) return [];
  const asked = Date.now();
  const tables = some.map(([table, { token }]) => ({ table, token }));
  const answer = await ask({ type: "survey", tables });
  if (answer.type !== "standings") return [];
  const { former = [] } = answer;
  const standings = [...answer.tables, ...former];
  for (const [code, place] of some) {
    const standing = standings.find(({ table }) => table === code);
    const found = standing && placeAt(place.token, standing, former.includes(standing));
    revisePlace(code, found ?? lost(place), asked);
  }
  return [...standings, ...(await survey(ask, rest))];
}

/** Its table has closed, or has sent us away. The token is kept, so that it can say which. */
function lost({ token, game, slow, others, seen, ...place }: Place): Omit<Place, "seen"> {
  const { closes = seen + TABLE_IDLE_MS } = place;
  if (closes > Date.now()) return { token };
  return slow ? { token, closes, game, others, stage: "gone" } : { token, closes };
}
