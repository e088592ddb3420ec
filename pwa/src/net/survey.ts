/** Asks the server how this phone's tables stand, without coming to any of them. */

import { SURVEYED_TABLES, TABLE_IDLE_MS } from "../generated/catalogue";
import { Link } from "./link";
import { type Place, placeAt, revisePlace } from "./places";
import type { OpenTransport } from "./transport";

/** On a connection of its own, which ends with it. With no answer, the places stay as they are. */
export function survey(open: OpenTransport, places: [string, Place][]): void {
  const link: Link = new Link(open, {
    async opened() {
      for (let from = 0; from < places.length; from += SURVEYED_TABLES)
        await ask(link, places.slice(from, from + SURVEYED_TABLES));
      link.close();
    },
    told() {},
    died() {},
  });
}

async function ask(link: Link, places: [string, Place][]): Promise<void> {
  const asked = Date.now();
  const tables = places.map(([table, { token }]) => ({ table, token }));
  const answer = await link.ask({ type: "survey", tables });
  if (answer.type !== "standings") return;
  for (const [code, place] of places) {
    const standing = answer.tables.find(({ table }) => table === code);
    revisePlace(code, standing ? placeAt(place.token, standing) : lost(place), asked);
  }
}

/** Its table has closed, or has sent us away. The token is kept, so that it can say which. */
function lost({ token, game, slow, others, seen, ...place }: Place): Omit<Place, "seen"> {
  const { closes = seen + TABLE_IDLE_MS } = place;
  if (closes > Date.now()) return { token };
  return slow ? { token, closes, game, others, stage: "gone" } : { token, closes };
}
