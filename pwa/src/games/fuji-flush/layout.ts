import type { Size } from "../../ui/hooks";

/** A place must be this wide for its name to be read, and a name and avatar are this tall. */
const NARROWEST_REM = 4;
const PLATE_REM = 2.6;
const WIDEST_CARD = 230;

export interface Layout {
  /** The seats in turn order. Every other row is drawn backwards, so two rows go clockwise. */
  rows: number[][];
  /** The width of a place, and of a card, in pixels. */
  place: number;
  card: number;
}

/** The rows that give the largest cards. `own` comes last, nearest to the hand. */
export function layOut(count: number, own: number, { width, height }: Size, rem: number): Layout {
  const order = Array.from({ length: count }, (_, index) => (own + 1 + index) % count);
  const most = Math.max(1, Math.floor(width / (NARROWEST_REM * rem)));
  const inRows = (wanted: number): Layout => {
    const across = Math.min(most, Math.ceil(count / wanted));
    const rows = Array.from({ length: Math.ceil(count / across) }, (_, row) =>
      order.slice(row * across, (row + 1) * across),
    );
    const place = width / across;
    const tall = (height / rows.length - PLATE_REM * rem - 18) / 1.5;
    return { rows, place, card: Math.max(30, Math.min(WIDEST_CARD, place * 0.8, tall)) };
  };
  const [one, two] = [inRows(1), inRows(2)];
  return count <= most && one.card > two.card * 1.15 ? one : two;
}

/** The middle of a seat's place, in percent of the pond. */
export function middleOf({ rows }: Layout, seat: number): [x: number, y: number] {
  const row = rows.findIndex((seats) => seats.includes(seat));
  const seats = rows[row] ?? [];
  const offset = (seats.indexOf(seat) - (seats.length - 1) / 2) / (rows[0]?.length ?? 1);
  return [50 + offset * (row % 2 ? -100 : 100), (100 * (row + 0.5)) / rows.length];
}
