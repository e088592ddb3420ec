import { type Event, FACTS, type Place } from "../../generated/link-o";
import { capital, counted, listed, nameOf } from "../../ui/words";
import { hourOf, twinOf } from "./geometry";
import { type LinkTable, type Lying, ringOf } from "./table";

const COLOURS: Record<string, string> = FACTS.colours;

export const colourOf = (ring: string): string => COLOURS[ring] ?? ring;

const endsOf = (tile: string): string => (tile.includes("*") ? "wild" : `${tile[1]}-${tile[2]}`);

/** "red 0-3". */
export const tileName = (tile: string): string => `${colourOf(ringOf(tile))} ${endsOf(tile)}`;

/** A ring's twelve spaces are the hours of a clock. */
const hour = (ring: string, space: number): string => `${hourOf(ring, space)} o’clock`;

export function placeName(ring: string, { space, closes }: Place): string {
  const twin = twinOf(ring, space);
  const closing = closes.length ? `, closing ${listed(closes.map(colourOf))}` : "";
  return `Lay at ${hour(ring, space)}${twin ? `, the junction with ${colourOf(twin[0])}` : ""}${closing}`;
}

export const wayName = (way: string): string => `${way[1]} then ${way[2]}, going anticlockwise`;

/** Every tile that lies on the ring, in order, the junctions' included. */
export function ringContents(ring: string, board: Lying[]): string[] {
  return board
    .flatMap(([tile, space]): Lying[] => {
      const twin = twinOf(ringOf(tile), space);
      if (ringOf(tile) === ring) return [[tile, space]];
      return twin?.[0] === ring ? [[`${ring}${tile[2]}${tile[1]}`, twin[1]]] : [];
    })
    .sort(([, a], [, b]) => a - b)
    .map(([tile, space]) => `${endsOf(tile)} at ${hour(ring, space)}`);
}

export const named = (table: LinkTable, seats: number[]): string =>
  capital(listed(seats.map((seat) => nameOf(table, seat))));

export function tell(table: LinkTable, event: Event): string | undefined {
  switch (event.type) {
    case "laid":
      return `${named(table, [event.seat])} laid the ${tileName(event.tile)}.`;
    case "closed":
      return `${named(table, [event.seat])} closed the ${colourOf(event.ring)} ring for ${event.points}!`;
    case "drew":
      return `${named(table, [event.seat])} drew ${counted(event.tiles, "tile")}.`;
    case "passed":
      return `${named(table, [event.seat])} passed.`;
    case "scored":
      return `${named(table, event.winners)} won round ${event.round}, for ${event.points}.`;
    default:
      return undefined;
  }
}

export const retell = (table: LinkTable, events: Event[]): string =>
  events.flatMap((event) => tell(table, event) ?? []).join(" ");
