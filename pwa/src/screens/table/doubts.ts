/** The steps at a table that cannot be undone, each with what it costs. */

import { SLOW_TABLE_IDLE_MS } from "../../generated/catalogue";
import { t } from "../../platform/language";
import { findPlace, keepPlace } from "../../storage/places";
import type { Doubt } from "../../ui/Confirm";
import { goHome } from "../../ui/history";
import { isolate } from "../../ui/words";
import { type At, DAY_MS, isPlaying, order } from "./at";

function costOfLeaving({ update }: At): string {
  const playing = isPlaying(update);
  if (update.one_phone)
    return playing
      ? t(
          "The saved game is deleted for everyone playing on this phone, and cannot be brought back. To stop for now, go home and keep your place.",
        )
      : t("This table is deleted. Its finished games stay in your history.");
  if (update.title)
    return t(
      "Your name and standings are taken off this table, and it leaves your home screen. To stop for tonight, just go home.",
    );
  if (playing && update.seat !== undefined)
    return t("A bot will play out your seat, and you cannot take it back.");
  if (update.locked)
    return t("You give up your place, and cannot join again while the table is locked.");
  return t("You give up your place at this table.");
}

export const leaving = (at: At): Doubt => ({
  title:
    at.update.one_phone && isPlaying(at.update) ? t("Delete this game?") : t("Leave for good?"),
  text: costOfLeaving(at),
  yes: t("Leave"),
  async act() {
    if (!(await order(at.session, { type: "leave" }))) return;
    at.session.close();
    // The token is kept, so that whoever comes back is the same person, with the same wins.
    if (findPlace(at.update.table)) keepPlace(at.update.table, { token: at.session.token });
    goHome();
  },
});

export const ending = ({ session, update }: At, done: () => void): Doubt => ({
  title: t("End this game?"),
  text: t("It ends for everyone, with no result and no record. You all keep your seats."),
  yes: t("End it"),
  act() {
    done();
    order(session, { type: "end", match: update.match?.number ?? 0 });
  },
});

export const resigning = ({ session, update }: At, done: () => void): Doubt => ({
  title: t("Resign this game?"),
  text: t(
    "You lose it, and keep your place at the table. If others can play on, a bot plays out your seat.",
  ),
  yes: t("Resign"),
  act() {
    done();
    order(session, { type: "resign", match: update.match?.number ?? 0 });
  },
});

export const slowing = ({ session }: At, done: () => void): Doubt => ({
  get title() {
    return t("Continue over days?");
  },
  get text() {
    return t(
      `Everyone can close the app, and take their turn when they can. The table waits {days} days for
    each move. This game cannot become live again.`,
      { days: SLOW_TABLE_IDLE_MS / DAY_MS },
    );
  },
  get yes() {
    return t("Continue over days");
  },
  harmless: true,
  act() {
    done();
    order(session, { type: "configure", pace: "days" });
  },
});

export const costOfStriking = (): string =>
  t("Their name and standings are taken off this table. To keep them out, replace its link too.");

function costOfRemoving({ update }: At, name: string): string {
  const seat = update.seats.find((who) => who.name === name);
  if (seat?.bot && !seat.reserved) return t("Its seat becomes free.");
  if (update.title) return costOfStriking();
  if (seat && isPlaying(update))
    return t("They lose their seat and hand for good, and a bot plays out this game for them.");
  return t("They lose their place. They can join again, unless the table is locked.");
}

export const removing = (at: At, name: string, done: () => void): Doubt => ({
  title: t("Remove {name}?", { name: isolate(name) }),
  text: costOfRemoving(at, name),
  yes: t("Remove"),
  act() {
    done();
    order(at.session, { type: "remove", name });
  },
});
