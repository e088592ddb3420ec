/** What to draw in front of each seat: its card, a card that is being tried, or what became of its last. */

import type { Event, Group, Play } from "../../generated/fuji-flush";

export interface Shown {
  card: number;
  /** The strength of its group, if it has company. */
  total?: number | undefined;
  /** `trying` is only chosen, and would flush the `threatened`. The other two have left the table. */
  fate?: "trying" | "threatened" | "flushed" | "pushed";
}

export type Places = Map<number, Shown>;

function lay(places: Places, { card, seats, strength }: Group): void {
  for (const seat of seats)
    places.set(seat, { card, total: seats[1] === undefined ? undefined : strength });
}

/** A card that has gone leaves its trace until its owner plays again. */
export function placesOf(groups: Group[], recent: Event[][]): Places {
  const places: Places = new Map();
  for (const event of recent.flat()) {
    if (event.type === "played") places.delete(event.seat);
    if (event.type === "flushed")
      for (const [seat, card] of event.cards) places.set(seat, { card, fate: "flushed" });
    if (event.type === "pushed_through")
      for (const seat of event.seats) places.set(seat, { card: event.card, fate: "pushed" });
  }
  for (const group of groups) lay(places, group);
  return places;
}

/** With the seat's card on the table. Until it is `sent`, it is only being tried. */
export function previewed(before: Places, play: Play, seat: number, sent: boolean): Places {
  const places = new Map(before);
  lay(places, { ...play, seats: [...play.joined, seat] });
  for (const [owner, shown] of places) {
    if (owner === seat && !sent) places.set(owner, { ...shown, fate: "trying" });
    if (play.flushed.includes(owner))
      places.set(
        owner,
        sent ? { card: shown.card, fate: "flushed" } : { ...shown, fate: "threatened" },
      );
  }
  return places;
}
