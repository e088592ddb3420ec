/**
 * Fingers and the mouse on the board.
 *
 * One finger moves the loose tile from wherever it lands, and one that lands on the tile carries
 * it above itself, so the tile is never hidden. Two fingers pan and zoom. One finger pans when
 * there is no tile, and so does a mouse that is not on it.
 */

import { useRef, useState } from "preact/hooks";
import { type Camera, moved, under } from "./camera";
import { boxOf, middle, type Point } from "./shapes";
import type { Placing } from "./usePlacing";

const SLOP_PX = 8;
const FINGER_PX = 30;

interface Press {
  from: Point;
  onTile: boolean;
  /** The loose tile's corner less the finger's place, in squares. Absent for a pan. */
  grip: Point | undefined;
  moved: boolean;
}

const apart = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);
const between = (a: Point, b: Point): Point => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];

export function useGestures(
  wanted: Camera,
  look: (camera: Camera) => void,
  placing: Placing | undefined,
  onIdleTap: () => void,
) {
  const pointers = useRef(new Map<number, Point>()).current;
  const press = useRef<Press>(undefined);
  // The board holds still under a finger, though the tile may be asking for more room.
  const [held, setHeld] = useState<Camera>();
  const camera = useRef(wanted);
  camera.current = held ?? wanted;
  // Read as a gesture starts, since each reading makes the browser lay the page out.
  const centre = useRef<Point>([0, 0]);
  const pixelOf = (event: MouseEvent): Point => {
    if (!pointers.size)
      centre.current = middle((event.currentTarget as Element).getBoundingClientRect());
    return [event.clientX - centre.current[0], event.clientY - centre.current[1]];
  };

  const steer = (from: Point, to: Point, factor?: number) => {
    camera.current = moved(camera.current, from, to, factor);
    if (pointers.size) setHeld(camera.current);
    look(camera.current);
  };

  function begin(from: Point, finger: boolean): Press {
    if (!placing) return { from, onTile: false, grip: undefined, moved: false };
    const [x, y] = under(camera.current, from);
    const { left, top, right, bottom } = boxOf(placing.tile);
    const onTile = x > left - 0.3 && x < right + 0.3 && y > top - 0.3 && y < bottom + 0.3;
    const lift = onTile && finger ? bottom - y + FINGER_PX / camera.current.scale : 0;
    const grip: Point | undefined = onTile || finger ? [left - x, top - y - lift] : undefined;
    return { from, onTile, grip, moved: false };
  }

  function tap({ from, onTile }: Press): void {
    if (!placing) {
      onIdleTap();
      return;
    }
    const { row, column } = placing.tile;
    const [x, y] = under(camera.current, from);
    const [fromX, fromY] = middle(boxOf(placing.tile));
    if (onTile) placing.turn();
    else placing.moveTo(Math.round(row + y - fromY), Math.round(column + x - fromX));
  }

  function lift(event: PointerEvent): void {
    if (!pointers.delete(event.pointerId)) return;
    if (press.current?.moved && press.current.grip) placing?.rest();
    else if (press.current?.moved === false && event.type === "pointerup") tap(press.current);
    press.current = undefined;
    if (!pointers.size) setHeld(undefined);
  }

  const handlers = {
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      const at = pixelOf(event);
      pointers.set(event.pointerId, at);
      press.current = pointers.size === 1 ? begin(at, event.pointerType !== "mouse") : undefined;
      setHeld(camera.current);
    },
    onPointerMove(event: PointerEvent) {
      const was = pointers.get(event.pointerId);
      if (!was) return;
      const now = pixelOf(event);
      const one = press.current;
      if (one && !one.moved && apart(one.from, now) < SLOP_PX) return;
      pointers.set(event.pointerId, now);
      if (one) one.moved = true;
      const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
      if (other) {
        steer(
          between(was, other),
          between(now, other),
          apart(now, other) / (apart(was, other) || 1),
        );
      } else if (one?.grip) {
        const [x, y] = under(camera.current, now);
        placing?.slide(Math.round(y + one.grip[1]), Math.round(x + one.grip[0]));
      } else steer(was, now);
    },
    // Chromium otherwise takes a quick drag for a fling, and swallows the tap that follows it.
    onTouchMove: (event: TouchEvent) => event.preventDefault(),
    onPointerUp: lift,
    onPointerCancel: lift,
    onWheel(event: WheelEvent) {
      event.preventDefault();
      steer(pixelOf(event), pixelOf(event), 2 ** (-event.deltaY / 400));
    },
  };
  return { camera: camera.current, pressed: Boolean(held), handlers };
}
