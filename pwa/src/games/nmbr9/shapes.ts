/** The geometry of tiles, for drawing them. One unit is one square; x is a column and y a row. */

import { FACTS, type Tile } from "../../generated/nmbr9";

export type Point = [x: number, y: number];
export type Laid = Omit<Tile, "level">;
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const INSET = 0.05;
const ROUNDING = 0.2;
/** Clockwise round a square: the way along each side, and the corner that it starts from. */
const SIDES: [along: Point, from: Point][] = [
  [
    [1, 0],
    [0, 0],
  ],
  [
    [0, 1],
    [1, 0],
  ],
  [
    [-1, 0],
    [1, 1],
  ],
  [
    [0, -1],
    [0, 1],
  ],
];

const shape = (number: number, turns: number): string[] => FACTS.shapes[number]?.[turns] ?? [];

export const squares = ({ number, turns, row, column }: Laid): Point[] =>
  shape(number, turns).flatMap((marks, y) =>
    [...marks].flatMap((mark, x): Point[] => (mark === "#" ? [[column + x, row + y]] : [])),
  );

export function boxOf({ number, turns, row, column }: Laid): Box {
  const rows = shape(number, turns);
  return {
    left: column,
    top: row,
    right: column + (rows[0]?.length ?? 0),
    bottom: row + rows.length,
  };
}

export function around(boxes: Box[], margin = 0): Box {
  const all = boxes.length ? boxes : [{ left: 0, top: 0, right: 0, bottom: 0 }];
  return {
    left: Math.min(...all.map((box) => box.left)) - margin,
    top: Math.min(...all.map((box) => box.top)) - margin,
    right: Math.max(...all.map((box) => box.right)) + margin,
    bottom: Math.max(...all.map((box) => box.bottom)) + margin,
  };
}

export const middle = (box: Box): Point => [(box.left + box.right) / 2, (box.top + box.bottom) / 2];

/** An SVG path round a tile, and round its hole, with the corners rounded. */
export function outline({ row, column, ...turned }: Laid): string {
  const own = squares({ ...turned, row: 0, column: 0 });
  const has = new Set(own.map(String));
  const edges = new Map<string, { from: Point; along: Point }>();
  for (const [x, y] of own) {
    for (const [along, [right, down]] of SIDES) {
      const from: Point = [x + right, y + down];
      if (!has.has(String([x + along[1], y - along[0]]))) edges.set(String(from), { from, along });
    }
  }
  let path = "";
  for (const first of edges.values()) {
    let command = "M";
    for (let edge = first; edges.delete(String(edge.from)); ) {
      const [dx, dy] = edge.along;
      const end: Point = [edge.from[0] + dx, edge.from[1] + dy];
      edge = edges.get(String(end)) ?? first;
      const [nx, ny] = edge.along;
      if (dx === nx && dy === ny) continue;
      const x = column + end[0] - (dy + ny) * INSET;
      const y = row + end[1] + (dx + nx) * INSET;
      path += `${command}${x - dx * ROUNDING} ${y - dy * ROUNDING}`;
      path += `Q${x} ${y} ${x + nx * ROUNDING} ${y + ny * ROUNDING}`;
      command = "L";
    }
    path += "Z";
  }
  return path;
}

/** An SVG path of the lines between a tile's own squares, which help the eye to count them. */
export function seams(tile: Laid): string {
  const own = squares(tile);
  const has = new Set(own.map(String));
  return own
    .flatMap(([x, y]) => [
      has.has(String([x - 1, y])) ? `M${x} ${y + 0.1}v.8` : "",
      has.has(String([x, y - 1])) ? `M${x + 0.1} ${y}h.8` : "",
    ])
    .join("");
}

/** For each tile, the square nearest its middle that no later tile covers, if there is one. */
export function labelSpots(tiles: Tile[]): (Point | undefined)[] {
  const onTop = new Map(tiles.flatMap((tile) => squares(tile).map((at) => [String(at), tile])));
  return tiles.map((tile) => {
    const [x, y] = middle(boxOf(tile));
    // A higher tile is drawn a little up the screen, over the foot of the square behind it.
    const shaded = (at: Point) => (onTop.get(String([at[0], at[1] + 1]))?.level ?? 0) > tile.level;
    const far = (at: Point) => Math.hypot(at[0] + 0.5 - x, at[1] + 0.5 - y) + (shaded(at) ? 9 : 0);
    const seen = squares(tile).filter((at) => onTop.get(String(at)) === tile);
    return seen.sort((a, b) => far(a) - far(b))[0];
  });
}
