/** Opens sessions, and ties them to this phone: its storage, its visibility and its network. */

import type { Tap, Update } from "../generated/protocol";
import { newToken, randomId } from "../net/ids";
import { findPlace, forgetPlace, keepPlace, type Place } from "../net/places";
import { type Arrival, Session, type TableCommandBody } from "../net/session";
import { stored } from "../net/storage";
import { chooseTransport, type Setup, TRANSPORTS } from "../net/transport";
import { toast } from "../ui/notices";
import { findGame } from "./games";
import { noteResult } from "./results";

export const myName = stored("name", "");
/** A create with no answer yet. Asking again with its token and id finds the same table. */
const opening = stored<{ setup?: string; token?: string; id?: string }>("opening", {});
const PLACE_GONE = ["no_table", "not_at_table", "removed", "seat_moved"];
let current: Session | undefined;

export function createTable(setup: Setup): Session {
  const key = JSON.stringify(setup);
  const earlier = opening.current.peek();
  const { token = newToken(), id = randomId() } = earlier.setup === key ? earlier : {};
  opening.change(() => ({ setup: key, token, id }));
  const session = begin({ token, kind: chooseTransport(setup) }, { type: "create", id, ...setup });
  const stop = session.onUpdate(() => {
    opening.change(() => ({}));
    stop();
  });
  return session;
}

export function joinTable(table: string, name?: string): Session {
  const place = findPlace(table) ?? { token: newToken(), kind: "socket" };
  keepPlace(table, place);
  return begin(place, { type: "join", table, name });
}

/** The session that has just created this table, or else a new one. */
export function sessionAt(table: string): Session {
  return current?.table === table && current.status.peek() !== "stopped"
    ? current
    : joinTable(table);
}

/** Sends a command, and tells the player if it is refused. */
export async function order(session: Session, body: TableCommandBody): Promise<boolean> {
  const answer = await session.command(body);
  if (answer.type === "refused") toast(answer.reason);
  return answer.type !== "refused";
}

function begin({ token, kind }: Pick<Place, "token" | "kind">, arrival: Arrival): Session {
  current?.close();
  const session = new Session(TRANSPORTS[kind], token, arrival);
  current = session;
  session.setHidden(document.hidden);
  session.reflex = ({ game, match }) =>
    findGame(game)?.reflex?.((match?.moves ?? []) as Tap["move"][]);
  let kept = "";
  session.onUpdate((update) => {
    const place = { token, kind, game: update.game, stage: stageOf(update) };
    const key = `${place.game} ${place.stage} ${update.match?.number}`;
    if (key === kept) return;
    kept = key;
    keepPlace(update.table, place);
    noteResult(update);
  });
  session.stop.subscribe((stop) => {
    if (stop && session.table && PLACE_GONE.includes(stop.code)) forgetPlace(session.table);
  });
  return session;
}

function stageOf({ match }: Update): Place["stage"] {
  return match ? (match.outcome ? "over" : "playing") : "lobby";
}

document.addEventListener("visibilitychange", () => current?.setHidden(document.hidden));
addEventListener("offline", () => current?.reconnect());
addEventListener("online", () => current?.status.peek() === "live" || current?.reconnect());
