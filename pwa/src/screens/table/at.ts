import type { Game } from "../../games/catalogue";
import type { SeatView, Update, WatcherView } from "../../generated/protocol";
import type { Session, TableCommandBody } from "../../net/session";
import { t } from "../../platform/language";
import { toast } from "../../ui/toasts";
import { isolate } from "../../ui/words";
import { explain } from "../shared/refusals";

/** What every part of a table's page is given. */
export interface At {
  session: Session;
  update: Update;
  game: Game;
}

export const DAY_MS = 86_400_000;

export const isPerson = (who: SeatView): boolean =>
  !who.bot || Boolean(who.reserved || who.resigned);

export const isShared = (update: Update): boolean =>
  Boolean(update.one_phone) && update.seats.filter(isPerson).length > 1;

export const isSlow = ({ pace }: Update): boolean => pace === "days";

export const isPlaying = ({ match }: Update): boolean => Boolean(match && !match.outcome);

/** Only a live game is spared the arrow that leads home, since a slip there would hold it up. */
export const hasWayHome = (update: Update): boolean => !isPlaying(update) || isSlow(update);

/** This phone's own entry, among the seats or the watchers. */
export const me = (update: Update): (SeatView & WatcherView) | undefined =>
  update.seats[update.seat ?? -1] ?? update.watchers?.[update.watcher ?? -1];

export function hostName(update: Update): string {
  const host = update.seats[update.host ?? -1] ?? update.watchers?.find((who) => who.host);
  return host ? isolate(host.name) : t("the host");
}

const unanswered = new Set<string>();

/**
 * Sends a command, tells the player if it is refused, and resolves to whether it was done. One that
 * is still on its way is not sent again, unless doing it twice means something.
 */
export async function order(session: Session, body: TableCommandBody): Promise<boolean> {
  const key = JSON.stringify(body);
  if (unanswered.has(key) && body.type !== "add_bot") return false;
  unanswered.add(key);
  const answer = await session.command(body);
  unanswered.delete(key);
  if (answer.type === "refused") toast(explain(answer));
  return answer.type !== "refused";
}
