import {
  curved,
  FACE,
  type Lay,
  mirrored,
  onto,
  type Point,
  straight,
  TRACK,
  twinOf,
} from "./geometry";
import { type Lying, ringOf } from "./table";
import { tileName } from "./words";
import "./tile.css";

/** How near a tile comes to its neighbour: a hair short of touching, so that the two are told apart. */
const REACH = 0.92;
const EDGE = 1.5;
const PIPS: Record<string, Point[]> = {
  1: [[0, 0]],
  2: [
    [-1, -1],
    [1, 1],
  ],
  3: [
    [-1, -1],
    [0, 0],
    [1, 1],
  ],
  4: [
    [-1, -1],
    [1, 1],
    [-1, 1],
    [1, -1],
  ],
};
const STAR = "m0-9 2.6 5.6 6 .7-4.4 4.1 1.2 6L0 4.400l-5.4 3 1.2-6-4.4-4.1 6-.7z";

const line = (points: Point[]): string =>
  `M${points.map((point) => point.map((value) => value.toFixed(1)).join(" ")).join("L")}`;

/** `count` places, evenly from the back of a tile to its front. */
const stops = (count: number, reach = REACH): number[] =>
  Array.from({ length: count }, (_, index) => reach * ((2 * index) / (count - 1) - 1));

const edge = (lay: Lay, across: number): Point[] => stops(7).map((along) => lay(along, across));

function outline(lay: Lay, junction: boolean): string {
  const inner = edge(lay, TRACK - EDGE);
  if (!junction) return `${line([...inner, ...edge(lay, EDGE).reverse()])}Z`;
  const waist = (along: number) => [curved(along, 0), mirrored(along, 0)];
  const far = edge(mirrored, TRACK - EDGE).reverse();
  return `${line([...inner, ...waist(REACH), ...far, ...waist(-REACH).reverse()])}Z`;
}

const [LOW, MID, HIGH] = [FACE + 2.5, FACE + 4.5, FACE + 6.5];
/** Zigzag, dots, stripes and a plain line. */
const PATTERNS: Record<string, (lay: Lay) => Point[][]> = {
  R: (lay) => [stops(7, 0.8).map((along, index) => lay(along, index % 2 ? LOW : HIGH))],
  Y: (lay) => stops(4, 0.7).map((along) => [lay(along, MID), lay(along, MID)]),
  G: (lay) => stops(6, 0.75).map((along) => [lay(along, LOW), lay(along, HIGH)]),
  B: (lay) => [stops(5, 0.78).map((along) => lay(along, MID))],
};

function Pattern({ ring, lay }: { ring: string; lay: Lay }) {
  return <path class={`pattern link-${ring}`} d={PATTERNS[ring]?.(lay).map(line).join("")} />;
}

function Shape({ tile, lay, junction }: { tile: string; lay: Lay; junction: boolean }) {
  const ring = ringOf(tile);
  const height = junction ? 46 : 21;
  const sides = junction ? [curved, mirrored] : [lay];
  const band = (side: Lay) =>
    `${line([...edge(side, FACE + 1), ...edge(side, TRACK - EDGE).reverse()])}Z`;
  return (
    <g class={`link-tile link-${ring}`} data-tile={tile}>
      <path class="rim" d={outline(lay, junction)} />
      <path class="face" d={outline(lay, junction)} />
      <path class="band" d={sides.map(band).join("")} />
      {sides.map((side, index) => (
        <Pattern key={index} ring={ring} lay={side} />
      ))}

      {[...tile.slice(1)].map((end, index) => {
        const along = index - 0.5;
        const [x, y] = junction ? [along * 19.6, 0] : lay(along * 0.92, FACE / 2 + 0.5);
        const lean = junction || lay === straight ? 0 : along * -14;
        const scale = lay === straight ? 1.1 : 1;
        return (
          <g
            key={index}
            class="end"
            transform={`translate(${x} ${y}) rotate(${lean}) scale(${scale})`}
          >
            <rect x="-9" y={-height / 2} width="18" height={height} rx="4" />
            {end === "*" && <path d={STAR} transform="scale(.9)" />}
            {PIPS[end]?.map(([across, down], pip) => (
              <circle key={pip} cx={across * 4.1} cy={down * 5.2} r="2.9" />
            ))}
          </g>
        );
      })}
    </g>
  );
}

/** A tile off the board, as wide as the CSS variable `--tile`. */
export function Tile({ tile }: { tile: string }) {
  return (
    <svg class="link-loose" viewBox="-27 -22 54 35" role="img" aria-label={tileName(tile)}>
      <Shape tile={tile} lay={straight} junction={false} />
    </svg>
  );
}

/** A tile on its space, in the board's units. */
export function Laid({ lying: [tile, space] }: { lying: Lying }) {
  return (
    <g transform={onto(ringOf(tile), space)}>
      <Shape tile={tile} lay={curved} junction={Boolean(twinOf(ringOf(tile), space))} />
    </g>
  );
}

export function Space({ ring, space }: { ring: string; space: number }) {
  const junction = Boolean(twinOf(ring, space));
  return (
    <g class={`link-space link-${ring}`} transform={onto(ring, space)}>
      <path class="face" d={outline(curved, junction)} />
      <Pattern ring={ring} lay={curved} />
    </g>
  );
}
