import {
  type Event,
  FACTS,
  type Move,
  type Option,
  type Played,
  type View,
} from "../../generated/tower";
import type { TableView } from "../game";

export type TowerTable = TableView<View, Move, Event>;
/** What a card does, whether it has been played or only might be. */
export type Effect = Pick<Option, "card" | "moved" | "knocked">;
/** Climbers of one colour on one story are all alike. */
export type Stand = { seat: number; start: number };

export const homeCount = (stories: number[]): number =>
  stories.filter((story) => story === FACTS.top).length;

export const sameStand = (a: Stand | undefined, b: Stand | undefined): boolean =>
  a !== undefined && a.seat === b?.seat && a.start === b.start;

/** Whether the move knocks this climber off, or trades places with it. */
export const struck = ({ moved, knocked }: Effect, stand: Stand): boolean =>
  [moved[1], ...knocked].some((other) => sameStand(other, stand));

/** The climbers where the table has said that this move would put them. */
export function after(climbers: number[][], { moved, knocked }: Effect): number[][] {
  const teams = climbers.map((stories) => [...stories]);
  for (const { seat, start, end } of [...moved, ...knocked])
    teams[seat]?.splice(teams[seat].indexOf(start), 1, end);
  return teams.map((stories) => stories.sort((a, b) => a - b));
}

/** The last move, and those before it that the next player has not answered, oldest first. */
export function lastRound({ view, recent, seats }: TowerTable): Played[] {
  const played = recent.flat().filter((event) => event.type === "played");
  return view.last ? [...played.slice(0, -1), view.last].slice(1 - seats.length) : [];
}
