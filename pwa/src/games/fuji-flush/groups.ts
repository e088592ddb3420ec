/** The groups to draw: the view's, with a chosen card tried among them or the last move's losses. */

import type { Event, Group, Play, View } from "../../generated/fuji-flush";

export interface Drawn extends Group {
  /** `threatened` is by a card that is only chosen. The other two have left the table. */
  fate?: "threatened" | "flushed" | "pushed";
  /** The seat whose card in it is only chosen. */
  trying?: number;
}

const strongestFirst = (groups: Drawn[]): Drawn[] =>
  groups.toSorted((a, b) => b.strength - a.strength || a.card - b.card);

export function previewed(groups: Group[], play: Play, seat: number): Drawn[] {
  const others = groups
    .filter((group) => group.card !== play.card)
    .map<Drawn>((group) =>
      group.seats.some((owner) => play.flushed.includes(owner))
        ? { ...group, fate: "threatened" }
        : group,
    );
  const { card, strength, joined } = play;
  const seats = [...joined, seat].sort((a, b) => a - b);
  return strongestFirst([...others, { card, strength, seats, trying: seat }]);
}

/** The table as the move left it, with the groups that it removed still in their places. */
export function aftermath(before: View, events: Event[], after: View): Drawn[] {
  const known = new Map(before.groups.map((group) => [group.card, group]));
  const gone = new Map<number, Drawn>();
  const remove = (card: number, fate: Drawn["fate"]) => {
    const group = known.get(card);
    if (group) gone.set(card, { ...group, fate });
  };
  for (const event of events) {
    if (event.type === "played") {
      const { card, strength, joined, seat } = event;
      known.set(card, { card, strength, seats: [...joined, seat].sort((a, b) => a - b) });
    }
    if (event.type === "flushed") for (const [, card] of event.cards) remove(card, "flushed");
    if (event.type === "pushed_through") remove(event.card, "pushed");
  }
  for (const group of after.groups) gone.delete(group.card);
  return strongestFirst([...after.groups, ...gone.values()]);
}
