import type { Update } from "../generated/protocol";
import type { Session } from "../net/session";
import type { Game } from "./games";

/** What every part of a table's page is given. */
export interface At {
  session: Session;
  update: Update;
  game: Game;
}

export const isPlayer = (update: Update): boolean =>
  Boolean(update.one_phone) || update.seat !== undefined;

export const isHost = (update: Update): boolean =>
  Boolean(update.one_phone) || (update.seat !== undefined && update.seat === update.host);

export const hostName = (update: Update): string =>
  update.seats[update.host ?? -1]?.name ?? "the host";
