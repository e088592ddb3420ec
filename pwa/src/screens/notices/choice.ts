/** Whether this phone wants notices, and keeping each table's subscription as the browser has it. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../../platform/language";
import { noticesWanted } from "../../storage/items";
import { showSheet } from "../../ui/history";
import { toast } from "../../ui/toasts";
import { type At, order } from "../table/at";
import { givenTo, noteGiven, spreadSubscription } from "./given";
import {
  askPermission,
  clearNotices,
  type Obstacle,
  permitted,
  subscription,
} from "./subscription";

export const trouble = signal<Obstacle | undefined>(undefined);
export const working = signal(false);

const givenAt = (at: At): string | undefined => givenTo(at.session.token);

export const offered = ({ update }: At): boolean =>
  Boolean(update.subscribed || update.title) ||
  (update.pace === "days" && update.seat !== undefined);

const chosen = (at: At): boolean =>
  permitted() && Boolean(givenAt(at) ?? noticesWanted.current.value);

export const undecided = (at: At): boolean =>
  offered(at) && !at.update.subscribed && givenAt(at) === undefined && !chosen(at);

export const decline = (at: At): void => noteGiven(at.session.token, "");

/** Resolves to whether the table now has this phone's subscription. */
async function renew(at: At): Promise<boolean | "unreachable"> {
  const { session, update } = at;
  const before = givenAt(at);
  // A table drops a subscription when its push service says that it is gone.
  const fields = await subscription(update.subscribed ? undefined : before);
  if (!fields) return "unreachable";
  if (update.subscribed && fields.endpoint === before) return true;
  const done = await order(session, { type: "subscribe", ...fields });
  if (done) noteGiven(session.token, fields.endpoint);
  spreadSubscription();
  return done;
}

export async function turnOn(at: At): Promise<void> {
  if (working.peek()) return;
  working.value = true;
  const result = (await askPermission()) ?? (await renew(at));
  working.value = false;
  if (result === true) {
    noticesWanted.set(true);
    toast(
      at.update.title
        ? t("You will be told when the others call, or wait for you.")
        : t("You will be told when it is your turn."),
    );
  } else if (result) {
    if (result !== "unreachable") decline(at);
    trouble.value = result;
    showSheet("notices");
  }
}

export async function turnOff(at: At): Promise<void> {
  if (!(await order(at.session, { type: "unsubscribe" }))) return;
  decline(at);
  noticesWanted.set(false);
}

/** At each arrival: this table's notices are read, and its subscription may have lapsed. */
export function useNotices(at: At): void {
  const here = at.session.status.value === "live" && offered(at);
  useEffect(() => {
    if (!here || !permitted()) return;
    clearNotices(at.update.table);
    if (chosen(at) && (at.update.title || at.update.seat !== undefined)) renew(at);
  }, [here]);
}
