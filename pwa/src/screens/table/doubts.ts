/** The steps at a table that cannot be undone, each with what it costs. */

import { forgetPlace } from "../../net/places";
import type { Doubt } from "../../ui/Confirm";
import { goHome } from "../../ui/history";
import { isolate } from "../../ui/words";
import { type At, isPlaying, order } from "./at";

function costOfLeaving({ update }: At): string {
  const playing = isPlaying(update);
  if (update.one_phone)
    return playing
      ? "The saved game is deleted for everyone playing on this phone, and cannot be brought back. To stop for now, go home and keep your place."
      : "This table is deleted, with the record of any game just played. The results under “Your games” stay.";
  if (playing && update.seat !== undefined)
    return "A bot will play out your seat, and you cannot take it back.";
  if (update.locked)
    return "You give up your place, and cannot join again while the table is locked.";
  return "You give up your place at this table.";
}

export const leaving = (at: At): Doubt => ({
  title: at.update.one_phone && isPlaying(at.update) ? "Delete this game?" : "Leave for good?",
  text: costOfLeaving(at),
  yes: "Leave",
  async act() {
    if (!(await order(at.session, { type: "leave" }))) return;
    at.session.close();
    forgetPlace(at.update.table);
    goHome();
  },
});

export const ending = ({ session, update }: At, done: () => void): Doubt => ({
  title: "End this game?",
  text: "It ends for everyone, with no result and no record. You all keep your seats.",
  yes: "End it",
  act() {
    done();
    order(session, { type: "end", match: update.match?.number ?? 0 });
  },
});

function costOfRemoving({ update }: At, name: string): string {
  const seat = update.seats.find((who) => who.name === name);
  if (seat?.bot && !seat.reserved) return "Its seat becomes free.";
  if (seat && isPlaying(update))
    return "They lose their seat and hand for good, and a bot plays out this game for them.";
  return "They lose their place. They can join again, unless the table is locked.";
}

export const removing = (at: At, name: string, done: () => void): Doubt => ({
  title: `Remove ${isolate(name)}?`,
  text: costOfRemoving(at, name),
  yes: "Remove",
  act() {
    done();
    order(at.session, { type: "remove", name });
  },
});
