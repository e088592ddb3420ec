import type { SeatView } from "../generated/protocol";

/** A name for use in a sentence, fenced so that right-to-left text cannot reorder the rest. */
export const isolate = (name: string): string => `\u2068${name}\u2069`;

export const listed = (words: string[]): string => new Intl.ListFormat("en-GB").format(words);

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

interface Company {
  seat: number | null;
  seats: SeatView[];
  onePhone?: boolean;
}

/** On a phone that several people share, nobody is "you". */
export function isYou({ seat, seats, onePhone }: Company, other: number): boolean {
  return other === seat && !(onePhone && seats.filter((who) => !who.bot).length > 1);
}

/** "you" or "Ana". */
export const nameOf = (table: Company, seat: number): string =>
  isYou(table, seat) ? "you" : isolate(table.seats[seat]?.name ?? "");

/** "your" or "Ana’s". */
export const whose = (table: Company, seat: number): string =>
  isYou(table, seat) ? "your" : `${nameOf(table, seat)}’s`;
