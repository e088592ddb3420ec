/** Finds a free place for the number of every mark in a recap, however close the marks lie. */

export interface Point {
  x: number;
  y: number;
}
export interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

const DIGIT = 7;
const LINE = 11;
const MARK = 9;
const STEP = 3;

const around = ({ x, y }: Point, width: number, height: number): Box => ({
  left: x - width / 2,
  right: x + width / 2,
  top: y - height / 2,
  bottom: y + height / 2,
});

export const labelBox = (centre: Point, card: number): Box =>
  around(centre, String(card).length * DIGIT + 2, LINE);

export const overlap = (a: Box, b: Box): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** Each label's centre: as near to just above its mark as the marks and earlier labels allow. */
export function placeLabels(
  marks: (Point & { card: number; wrong: boolean })[],
  area: Box,
): Point[] {
  const taken = marks.map((mark) => {
    const size = mark.wrong ? MARK * 2 : MARK;
    return around(mark, size, size);
  });
  return marks.map((mark) => {
    let [best, nearest] = [{ x: mark.x, y: mark.y }, Infinity];
    for (const spot of spots(mark, area)) {
      const distance = Math.hypot(spot.x - mark.x, spot.y - mark.y + 1);
      if (distance >= nearest) continue;
      const box = labelBox(spot, mark.card);
      if (within(box, area) && !taken.some((other) => overlap(box, other)))
        [best, nearest] = [spot, distance];
    }
    taken.push(labelBox(best, mark.card));
    return best;
  });
}

/** A grid over the area, through the mark. */
function* spots(mark: Point, area: Box): Generator<Point> {
  for (let x = area.left + ((mark.x - area.left) % STEP); x < area.right; x += STEP)
    for (let y = area.top + ((mark.y - area.top) % STEP); y < area.bottom; y += STEP)
      yield { x, y };
}

const within = (box: Box, area: Box): boolean =>
  area.left <= box.left &&
  box.right <= area.right &&
  area.top <= box.top &&
  box.bottom <= area.bottom;
