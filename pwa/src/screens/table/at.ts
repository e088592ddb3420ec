import type { Game } from "../../games/catalogue";
import type { Update } from "../../generated/protocol";
import type { Session, TableCommandBody } from "../../net/session";
import { toast } from "../../ui/notices";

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

/** Sends a command, and tells the player if it is refused. */
export async function order(session: Session, body: TableCommandBody): Promise<boolean> {
  const answer = await session.command(body);
  if (answer.type === "refused") toast(answer.reason);
  return answer.type !== "refused";
}
