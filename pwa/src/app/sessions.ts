/** Opens sessions, and ties them to this phone: its storage, its visibility and its network. */

import { openLocal } from "../engine/lazy";
import { findGame } from "../games/catalogue";
import type { Update } from "../generated/protocol";
import { carried, findPlace, forgetPlace, keepPlace, type Stage } from "../net/places";
import { type Arrival, Session } from "../net/session";
import { openSocket } from "../net/socket";
import type { Newcomer, Setup } from "../net/transport";
import { newToken, randomId } from "../platform/ids";
import { t } from "../platform/language";
import { stored } from "../platform/storage";
import { myName } from "../screens/shared/NameField";
import { noteResult } from "../screens/shared/results";
import { toast } from "../ui/notices";

const TRANSPORTS = { socket: openSocket, local: openLocal };
export type TransportKind = keyof typeof TRANSPORTS;

/** A create with no answer yet. Asking again with its token and id finds the same table. */
const opening = stored<{ setup?: string; token?: string; id?: string }>("opening", {});
const SENT_AWAY = ["removed", "seat_moved"];
const PLACE_GONE = ["no_table", "not_at_table"];
/** Only this phone can reach its own tables, so there is no secret to keep, nor to lose. */
const LOCAL_TOKEN = "the-phone-that-holds-the-save";
let current: Session | undefined;
let currentKind: TransportKind | undefined;

export function createTable(kind: TransportKind, setup: Setup): Session {
  if (kind === "local")
    return begin(kind, LOCAL_TOKEN, { type: "create", id: randomId(), ...setup });
  const key = JSON.stringify(setup);
  const earlier = opening.current.peek();
  const { token = newToken(), id = randomId() } = earlier.setup === key ? earlier : {};
  opening.change(() => ({ setup: key, token, id }));
  const session = begin(kind, token, { type: "create", id, ...setup });
  const stop = session.onUpdate(() => {
    opening.change(() => ({}));
    stop();
  });
  return session;
}

export function joinTable(kind: TransportKind, table: string, as?: Newcomer): Session {
  const open = openSession(kind, table);
  if (open) return open;
  if (kind === "local") return begin(kind, LOCAL_TOKEN, { type: "join", table });
  const token = carried.get(table);
  carried.delete(table);
  if (token) return carryIn(table, token);
  const place = findPlace(table) ?? { token: newToken() };
  keepPlace(table, place);
  return begin(kind, place.token, { type: "join", table, ...as });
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

function begin(kind: TransportKind, token: string, arrival: Arrival): Session {
  current?.close();
  const session = new Session(TRANSPORTS[kind], token, arrival);
  current = session;
  currentKind = kind;
  session.setHidden(document.hidden);
  session.reflex = ({ game, match }, before) =>
    match && findGame(game)?.reflex?.(match, before.match ?? match, session.clock.at());
  let kept = "";
  session.onUpdate((update) => {
    const place = { token, game: update.game, stage: stageOf(update), onePhone: update.one_phone };
    const key = `${place.game} ${place.stage} ${update.match?.number}`;
    if (key === kept) return;
    if (!kept && arrival.name) myName.change(() => arrival.name?.trim() ?? "");
    kept = key;
    if (kind === "socket") keepPlace(update.table, place);
    noteResult(update);
  });
  session.stop.subscribe((stop) => {
    // The update reloads the page, and a first name should not have to be typed again.
    if (stop?.code === "app_too_old") myName.change((kept) => kept || (arrival.name ?? ""));
    if (kind !== "socket" || !stop || !session.table) return;
    if (findPlace(session.table)?.token !== token) return;
    // The token is kept, so that the table can say again why it no longer has a place.
    if (SENT_AWAY.includes(stop.key ?? stop.code)) keepPlace(session.table, { token });
    else if (PLACE_GONE.includes(stop.code)) forgetPlace(session.table);
  });
  return session;
}

function stageOf({ match }: Update): Stage {
  return match ? (match.outcome ? "over" : "playing") : "lobby";
}

document.addEventListener("visibilitychange", () => current?.setHidden(document.hidden));
addEventListener("offline", () => currentKind === "local" || current?.reconnect());
addEventListener("online", () => current?.status.peek() === "live" || current?.reconnect());
