/** Opens sessions, and ties them to this phone: its storage, its visibility and its network. */

import { openLocal } from "../engine/lazy";
import { findGame } from "../games/catalogue";
import { KEPT_TABLE_MS, TABLE_IDLE_MS } from "../generated/catalogue";
import type { Standing, Update } from "../generated/protocol";
import { linkKey } from "../net/codes";
import { type Arrival, Session } from "../net/session";
import { openSocket } from "../net/socket";
import type { Newcomer, Setup } from "../net/transport";
import { newToken, randomId } from "../platform/ids";
import { t } from "../platform/language";
import { afterPaint } from "../platform/paint";
import { habit, myName, opening } from "../storage/items";
import {
  carried,
  closedAt,
  findPlace,
  forgetPlace,
  keepPlace,
  PLACE_GONE,
  placeAt,
} from "../storage/places";
import { keepScreen, screenToken } from "../storage/screens";
import { noteZone } from "../storage/zones";
import { toast } from "../ui/toasts";

const TRANSPORTS = { socket: openSocket, local: openLocal };
export type TransportKind = keyof typeof TRANSPORTS;

const SENT_AWAY = ["removed", "seat_moved", "deleted"];
/** Only this phone can reach its own tables, so there is no secret to keep, nor to lose. */
const LOCAL_TOKEN = "the-phone-that-holds-the-save";
let current: Session | undefined;
let currentKind: TransportKind | undefined;
let ahead: Session | undefined;

/** The `passphrase` goes to the server alone, and is no part of the setup, which is stored. */
export function createTable(kind: TransportKind, setup: Setup, passphrase: string): Session {
  if (kind === "local")
    return begin(kind, LOCAL_TOKEN, { type: "create", id: randomId(), ...setup });
  const key = JSON.stringify(setup);
  const earlier = opening.current.peek();
  const { token = newToken(), id = randomId() } = earlier.setup === key ? earlier : {};
  opening.set({ setup: key, token, id });
  const session = begin(kind, token, {
    type: "create",
    id,
    ...setup,
    ...(passphrase && { passphrase }),
  });
  const stop = session.onUpdate(() => {
    opening.set({});
    stop();
  });
  return session;
}

/** Joins while the table's screens are still being fetched. `joinTable` then takes this over. */
export function joinAhead(table: string, as?: Newcomer): Session {
  if (as) dropAhead();
  ahead = joinTable("socket", table, as);
  return ahead;
}

/** For screens that never came: nobody should seem to be at a table that they cannot see. */
export function dropAhead(): void {
  ahead?.close();
  ahead = undefined;
}

export function joinTable(kind: TransportKind, table: string, as?: Newcomer): Session {
  const open = kind === "socket" && ahead?.table === table ? ahead : openSession(kind, table);
  ahead = undefined;
  if (open) return open;
  if (kind === "local") return begin(kind, LOCAL_TOKEN, { type: "join", table });
  const token = carried.get(table);
  carried.delete(table);
  if (token) return carryIn(table, token);
  const key = linkKey();
  if (!as && !findPlace(table)) return begin(kind, "", { type: "look", table, key });
  const place = findPlace(table) ?? { token: newToken() };
  keepPlace(table, place);
  return begin(kind, place.token, { type: "join", table, key, ...as });
}

/** The session that has just opened the table, or a new one. It never takes this browser's seat. */
export function joinAsDisplay(table: string): Session {
  const open = openSession("socket", table);
  if (open?.update.peek()?.display) return open;
  const token = screenToken(table) ?? newToken();
  keepScreen(table, token);
  return begin("socket", token, {
    type: "join",
    table,
    key: linkKey(),
    display: true,
  });
}

function carryIn(table: string, token: string): Session {
  const session = begin("socket", token, { type: "join", table });
  session.stop.subscribe((stop) => {
    if (stop?.code === "name_needed") toast(t("That key is for a seat that is no longer here."));
  });
  return session;
}

/** The session that has just created this table, if there is one. */
export function openSession(kind: TransportKind, table: string): Session | undefined {
  const here = currentKind === kind && current?.table === table;
  return here && current?.status.peek() !== "stopped" ? current : undefined;
}

/** The table that this page is at, if any. */
export const shownUpdate = (): Update | undefined =>
  (current?.status.peek() !== "stopped" && current?.update.peek()) || undefined;

function begin(kind: TransportKind, token: string, arrival: Arrival): Session {
  current?.close();
  const known = arrival.type !== "look" && !arrival.display && habit.fresh().length > 0;
  const arriving = known ? { ...arrival, habit: habit.current.peek() } : arrival;
  const session = new Session(TRANSPORTS[kind], token, arriving);
  current = session;
  currentKind = kind;
  session.setHidden(document.hidden);
  session.reflex = ({ game, match }, before) =>
    match && findGame(game)?.reflex?.(match, before.match ?? match, session.clock.at());
  const stop = session.onUpdate(() => {
    if (arrival.name) myName.set(arrival.name?.trim() ?? "");
    stop();
  });
  session.onUpdate(noteZone);
  if (kind === "socket") followPlace(session);
  session.stop.subscribe((stop) => {
    // The update reloads the page, and a first name should not have to be typed again.
    if (stop?.code === "app_too_old") myName.change((kept) => kept || (arrival.name ?? ""));
    if (kind !== "socket" || !stop || !session.table) return;
    if (findPlace(session.table)?.token !== token) return;
    // The token is kept, so that the table can say again why it no longer has a place.
    if (SENT_AWAY.includes(stop.key ?? stop.code)) keepPlace(session.table, { token });
    else if (PLACE_GONE.includes(stop.code)) {
      const closes = stop.key === "closed" ? Number(stop.values?.at) : closedAt(session.table);
      if (closes) keepPlace(session.table, { token, closes });
      else forgetPlace(session.table);
    }
  });
  return session;
}

/** Storage is slow, so only a change is written, and after the first, only once it has been drawn. */
function followPlace(session: Session): void {
  let [kept, due]: [string, Update | undefined] = ["", undefined];
  const keep = () => {
    if (!due) return;
    const standing = standingOf(due);
    const summary = JSON.stringify({ ...standing, closes: due.closes });
    const deck = due.match?.outcome ? undefined : due.match?.deck;
    if (summary !== kept) keepPlace(due.table, { ...placeAt(session.token, standing), deck });
    [kept, due] = [summary, undefined];
  };
  session.onUpdate((update) => {
    if (update.display) return keepScreen(update.table, session.token);
    due = update;
    if (kept) afterPaint().then(keep);
    else keep();
  });
  // Or it could be written after the place has been given up.
  session.stop.subscribe(keep);
  session.status.subscribe(keep);
}

function standingOf({ match, seats, ...update }: Update): Standing {
  const { table, game, pace, one_phone, seat, title } = update;
  const { closes = Date.now() + (title ? KEPT_TABLE_MS : TABLE_IDLE_MS) } = update;
  const stage = match ? (match.outcome ? "over" : "playing") : "lobby";
  const awaited = match?.awaited?.filter((other) => !seats[other]?.bot);
  const names = seats.map(({ name }) => name);
  return { table, game, pace, one_phone, seat, title, closes, stage, names, awaited };
}

document.addEventListener("visibilitychange", () => current?.setHidden(document.hidden));
addEventListener("offline", () => currentKind === "local" || current?.reconnect());
addEventListener("online", () => current?.status.peek() === "live" || current?.reconnect());
