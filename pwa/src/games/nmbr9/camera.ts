/** Which part of the endless table the screen shows. */

import type { Size } from "../../ui/hooks";
import { type Box, middle, type Point } from "./shapes";

export interface Camera {
  /** The place on the table that is in the middle of the screen. */
  centre: Point;
  /** Pixels to a square. */
  scale: number;
}

const FEWEST_SQUARES = 9;
const SCALES = { least: 6, most: 120 };

export function fitted(box: Box, { width, height }: Size): Camera {
  const across = Math.max(box.right - box.left, FEWEST_SQUARES);
  const down = Math.max(box.bottom - box.top, FEWEST_SQUARES);
  return { centre: middle(box), scale: Math.max(1, Math.min(width / across, height / down)) };
}

/** `pixel` is measured from the middle of the screen. */
export const under = ({ centre, scale }: Camera, pixel: Point): Point => [
  centre[0] + pixel[0] / scale,
  centre[1] + pixel[1] / scale,
];

/** Zoomed by `factor`, with what was under the pixel `from` now under the pixel `to`. */
export function moved(camera: Camera, from: Point, to: Point, factor = 1): Camera {
  const scale = Math.min(Math.max(camera.scale * factor, SCALES.least), SCALES.most);
  return { scale, centre: under({ centre: under(camera, from), scale }, [-to[0], -to[1]]) };
}

/** The part of the table that is on the screen. */
export function seen(camera: Camera, { width, height }: Size): Box {
  const [left, top] = under(camera, [-width / 2, -height / 2]);
  const [right, bottom] = under(camera, [width / 2, height / 2]);
  return { left, top, right, bottom };
}

export function shows(camera: Camera, size: Size, box: Box): boolean {
  const { left, top, right, bottom } = seen(camera, size);
  return box.left >= left && box.top >= top && box.right <= right && box.bottom <= bottom;
}
