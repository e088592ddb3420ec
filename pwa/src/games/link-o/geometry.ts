/**
 * Where things are on a board 400 units wide.
 *
 * A ring is two half circles, parted by straight sides `stretch` long, so that the board can fill a
 * tall screen. The rings' outer edges touch. A junction's tile is as wide as both tracks there, so
 * each of its ends meets a neighbour on each ring, and those two neighbours lie side by side.
 */

import { createContext } from "preact";
import { FACTS } from "../../generated/link-o";
import { type Lying, ringOf } from "./table";

export type Point = [x: number, y: number];
/** `along` runs from -1 at a tile's back to 1 at its front; `across` is from a ring's outer edge. */
export type Lay = (along: number, across: number) => Point;

export const SIZE = 400;
export const RADIUS = 97;
export const TRACK = 44;
/** The part of the track that bears the ends. The rest bears the colour's pattern. */
export const FACE = 35;
const LONGEST_STRETCH = 80;
const QUARTER = FACTS.spaces / 4;
const JUNCTIONS = FACTS.junctions as [[string, number], [string, number]][];

/** A tile in the hand. */
export const straight: Lay = (along, across) => [along * 33, TRACK / 2 - across];

/** The same space as the other ring numbers it, if it is a junction. */
export function twinOf(ring: string, space: number): [ring: string, space: number] | undefined {
  const here = ([other, at]: [string, number]) => other === ring && at === space;
  return JUNCTIONS.find((pair) => pair.some(here))?.find((spot) => !here(spot));
}

/** The tiles on a ring as it sees them, in order, the junctions' included. */
export function onRing(ring: string, board: Lying[]): Lying[] {
  return board
    .flatMap(([tile, space]): Lying[] => {
      const twin = twinOf(ringOf(tile), space);
      if (ringOf(tile) === ring) return [[tile, space]];
      return twin?.[0] === ring ? [[`${ring}${tile[2]}${tile[1]}`, twin[1]]] : [];
    })
    .sort(([, a], [, b]) => a - b);
}

/** Quarter turns clockwise from the foot of the ring, from 0 up to 4. */
const quartersOf = (ring: string, space: number): number =>
  (FACTS.rings.indexOf(ring) - space / QUARTER + 8) % 4;

export const hourOf = (ring: string, space: number): number =>
  Math.round(quartersOf(ring, space) * 3 + 6) % 12 || 12;

export class Geometry {
  readonly stretch: number;
  readonly height: number;

  /** `shape` is the height of the room for the board, over its width. */
  constructor(shape = 1) {
    // In steps, so that a small change of room does not redraw every tile.
    const wanted = Math.floor(((shape - 1) * SIZE) / 16) * 8;
    this.stretch = Math.max(0, Math.min(LONGEST_STRETCH, wanted));
    this.height = SIZE + 2 * this.stretch;
  }

  centreOf(ring: string): Point {
    const corner = FACTS.rings.indexOf(ring);
    const down = RADIUS + this.stretch / 2;
    return [
      SIZE / 2 + (corner % 3 ? RADIUS : -RADIUS),
      this.height / 2 + (corner > 1 ? down : -down),
    ];
  }

  /** Every space is as long as the next, measured along the middle of the track. */
  layOf(ring: string, space: number): Lay {
    const [x, y] = this.centreOf(ring);
    const middle = RADIUS - TRACK / 2;
    const bend = (middle * Math.PI) / 2;
    return (along, across) => {
      const quarters = quartersOf(ring, space + along / 2);
      const fromTip = (1 - Math.abs((quarters % 2) - 1)) * (bend + this.stretch / 2);
      const angle = Math.min(fromTip, bend) / middle;
      const out = (RADIUS - across) * Math.sin(angle);
      const up =
        (RADIUS - across) * Math.cos(angle) + this.stretch / 2 - Math.max(0, fromTip - bend);
      return [x + (quarters < 2 ? -out : out), y + (quarters > 1 && quarters < 3 ? -up : up)];
    };
  }

  /** The half of a junction that lies on the other ring, running the same way as this ring's. */
  twinLayOf(ring: string, space: number): Lay | undefined {
    const twin = twinOf(ring, space);
    const lay = twin && this.layOf(...twin);
    return lay && ((along, across) => lay(-along, across));
  }

  middleOf([tile, space]: Lying): Point {
    return this.layOf(ringOf(tile), space)(0, twinOf(ringOf(tile), space) ? 0 : TRACK / 2);
  }

  /** The view box of a rectangle round one space. */
  around(lying: Lying, width: number, height = width): string {
    const [x, y] = this.middleOf(lying);
    return `${x - width / 2} ${y - height / 2} ${width} ${height}`;
  }
}

export const SQUARE = new Geometry();
export const BoardGeometry = createContext(SQUARE);
