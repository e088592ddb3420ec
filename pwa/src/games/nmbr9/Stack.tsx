import type { Tile } from "../../generated/nmbr9";
import { around, labelSpots, type Point, squares } from "./shapes";
import { Face, levelsOf, Side, Tag } from "./Tiles";

/** How a square's two sides lie on the screen, seen from above one corner. */
const ACROSS: Point = [0.94, 0.2];
const DOWN: Point = [-0.42, 0.5];
const GAP = 0.6;

const seen = ([x, y]: Point): Point => [x * ACROSS[0] + y * DOWN[0], x * ACROSS[1] + y * DOWN[1]];

const boxSeen = (tiles: Tile[]) =>
  around(
    tiles
      .flatMap(squares)
      .map(seen)
      .map(([x, y]) => ({ left: x - 0.5, right: x + 1, top: y, bottom: y + 0.9 })),
  );

/** A finished board with its levels lifted apart, so that the buried tiles show. */
export function Stack({ tiles }: { tiles: Tile[] }) {
  let ceiling = 0;
  const layers = levelsOf(tiles).map((level) => {
    const own = tiles.filter((tile) => tile.level === level);
    const box = boxSeen(own);
    const shift = ceiling - box.bottom;
    ceiling = box.top + shift + GAP;
    return { level, own, box, shift };
  });
  const { left, right } = boxSeen(tiles);
  const top = ceiling - GAP - 0.3;
  return (
    <svg
      class="nmbr-stack"
      viewBox={`${left} ${top} ${right - left + 2.6} ${0.3 - top}`}
      aria-hidden="true"
    >
      {layers.map(({ level, own, box, shift }) => (
        <g key={level} transform={`translate(0 ${shift})`}>
          <g class="layer" style={{ "--level": level }}>
            <g transform={`matrix(${ACROSS} ${DOWN} 0 0)`}>
              <g transform="translate(.15 .35)">
                {own.map((tile, index) => (
                  <Side key={index} tile={tile} />
                ))}
              </g>
              {labelSpots(own).map((spot, index) => (
                <Face key={index} tile={own[index] as Tile} spot={spot} />
              ))}
            </g>
            <g transform={`translate(${right + 1.4} ${(box.top + box.bottom) / 2}) scale(1.8)`}>
              <Tag at={[0, 0]}>{`×${level}`}</Tag>
            </g>
          </g>
        </g>
      ))}
    </svg>
  );
}
