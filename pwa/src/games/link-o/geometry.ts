/**
 * Where things are on a board 400 units square.
 *
 * The rings' outer edges touch. A junction's tile is as wide as both tracks there, so each of its
 * ends meets a neighbour on each ring, and those two neighbours lie side by side.
 */

import { FACTS } from "../../generated/link-o";
import { type Lying, ringOf } from "./table";

export type Point = [x: number, y: number];
/** `along` runs from -1 at a tile's back to 1 at its front; `across` is from a ring's outer edge. */
export type Lay = (along: number, across: number) => Point;

export const SIZE = 400;
export const RADIUS = 98;
export const TRACK = 35;
/** The part of the track that bears the ends. The rest bears the colour's pattern. */
export const FACE = 26;
const STEP = 360 / FACTS.spaces;
const JUNCTIONS = FACTS.junctions as [[string, number], [string, number]][];

const radians = (degrees: number): number => (degrees * Math.PI) / 180;

/** A tile in the hand. */
export const straight: Lay = (along, across) => [along * 27, FACE / 2 - across];

/** A tile at the foot of its ring, with its outer edge through the origin. */
export const curved: Lay = (along, across) => {
  const angle = radians((along * STEP) / 2);
  return [(RADIUS - across) * Math.sin(angle), (RADIUS - across) * Math.cos(angle) - RADIUS];
};

/** The half of a junction that lies on the other ring. */
export const mirrored: Lay = (along, across) => {
  const [x, y] = curved(along, across);
  return [x, -y];
};

export function centreOf(ring: string): Point {
  const corner = FACTS.rings.indexOf(ring);
  return [SIZE / 2 + (corner % 3 ? RADIUS : -RADIUS), SIZE / 2 + (corner > 1 ? RADIUS : -RADIUS)];
}

/** The same space as the other ring numbers it, if it is a junction. */
export function twinOf(ring: string, space: number): [ring: string, space: number] | undefined {
  const here = ([other, at]: [string, number]) => other === ring && at === space;
  return JUNCTIONS.find((pair) => pair.some(here))?.find((spot) => !here(spot));
}

/** Degrees clockwise from the foot of the ring. */
const turnOf = (ring: string, space: number): number =>
  FACTS.rings.indexOf(ring) * 90 - space * STEP;

export function hourOf(ring: string, space: number): number {
  return (turnOf(ring, space) / 30 + 18) % 12 || 12;
}

function pointOf(ring: string, space: number, across: number): Point {
  const [x, y] = centreOf(ring);
  const angle = radians(turnOf(ring, space));
  return [x - (RADIUS - across) * Math.sin(angle), y + (RADIUS - across) * Math.cos(angle)];
}

export function middleOf([tile, space]: Lying): Point {
  return pointOf(ringOf(tile), space, twinOf(ringOf(tile), space) ? 0 : TRACK / 2);
}

/** The SVG transform that carries a `curved` shape to this space. */
export const onto = (ring: string, space: number): string =>
  `translate(${pointOf(ring, space, 0).join(" ")}) rotate(${turnOf(ring, space)})`;

/** The CSS position of a point, within the board. */
export const placed = ([x, y]: Point): { left: string; top: string } => ({
  left: `${(100 * x) / SIZE}%`,
  top: `${(100 * y) / SIZE}%`,
});
