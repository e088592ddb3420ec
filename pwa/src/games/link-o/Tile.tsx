import { useContext } from "preact/hooks";
import { still } from "../../ui/board";
import { BoardGeometry, FACE, type Lay, type Point, straight, TRACK } from "./geometry";
import { type Lying, ringOf } from "./table";
import { tileName } from "./words";
import "./tile.css";

/** How near a tile comes to its neighbour: a hair short of touching, so that the two are told apart. */
const REACH = 0.89;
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

const edge = (lay: Lay, across: number, alongs = stops(7)): Point[] =>
  alongs.map((along) => lay(along, across));

const between = ([x, y]: Point, [u, v]: Point): Point => [(x + u) / 2, (y + v) / 2];

interface Bed {
  lay: Lay;
  /** On a junction, the half that lies on the other ring. */
  twin?: Lay | undefined;
}

/** The part of a tile between two places along it, from `outer` to `inner` across each track. */
function patch({ lay, twin }: Bed, outer: number, inner: number, alongs = stops(7)): string {
  const near = edge(lay, inner, alongs);
  if (!twin) return `${line([...near, ...edge(lay, outer, alongs).reverse()])}Z`;
  const waist = (along = 0) => [lay(along, 0), twin(along, 0)];
  const far = edge(twin, inner, alongs).reverse();
  return `${line([...near, ...waist(alongs.at(-1)), ...far, ...waist(alongs[0]).reverse()])}Z`;
}

const [LOW, MID, HIGH] = [FACE + 3, FACE + 4.8, FACE + 6.6];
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

/** One half of a domino. `side` is -1 for the back and 1 for the front. */
function End({ end, side, bed }: { end: string; side: number; bed: Bed }) {
  const { lay, twin } = bed;
  const across = twin ? 6 : FACE / 2 + 0.5;
  const [x, y] = between(lay(side * 0.44, across), (twin ?? lay)(side * 0.44, across));
  const [[backX, backY], [frontX, frontY]] = [lay(-0.5, FACE / 2), lay(0.5, FACE / 2)];
  const [[outerX, outerY], [innerX, innerY]] = [lay(side * 0.44, 0), lay(side * 0.44, FACE)];
  const lean = twin
    ? Math.atan2(frontY - backY, frontX - backX)
    : Math.atan2(outerX - innerX, innerY - outerY);
  const scale = Math.min(1.35, Math.hypot(frontX - backX, frontY - backY) / 21);
  const alongs = [0.14, 0.45, 0.74].map((along) => along * side);
  return (
    <g class="end">
      <path class="ivory" d={patch(bed, 5, FACE - 3.5, alongs)} />
      <g transform={`translate(${x} ${y}) rotate(${(lean * 180) / Math.PI}) scale(${scale})`}>
        {end === "*" && <path d={STAR} transform="scale(.9)" />}
        {PIPS[end]?.map(([right, down], pip) => (
          <circle key={pip} cx={right * 3.5} cy={(down * 7.9) / scale} r="2.85" />
        ))}
      </g>
    </g>
  );
}

function Shape({ tile, bed }: { tile: string; bed: Bed }) {
  const ring = ringOf(tile);
  const outline = patch(bed, EDGE, TRACK - EDGE);
  return (
    <g class={`link-tile link-${ring}`} data-tile={tile}>
      <path class="rim" d={outline} />
      <path class="face" d={outline} />
      {[bed.lay, bed.twin].map(
        (lay, index) =>
          lay && (
            <g key={index}>
              <path class="band" d={patch({ lay }, FACE + 2, TRACK - EDGE)} />
              <Pattern ring={ring} lay={lay} />
            </g>
          ),
      )}
      <End end={tile.charAt(1)} side={-1} bed={bed} />
      <End end={tile.charAt(2)} side={1} bed={bed} />
    </g>
  );
}

function useBed(ring: string, space: number): Bed {
  const geometry = useContext(BoardGeometry);
  return { lay: geometry.layOf(ring, space), twin: geometry.twinLayOf(ring, space) };
}

/** A tile off the board, as wide as the CSS variable `--tile`. */
export const Tile = still(({ tile }: { tile: string }) => (
  <svg class="link-loose" viewBox="-33 -23 66 46" role="img" aria-label={tileName(tile)}>
    <Shape tile={tile} bed={{ lay: straight }} />
  </svg>
));

/** A tile on its space, in the board's units. */
export const Laid = ({ lying: [tile, space] }: { lying: Lying }) => (
  <Shape tile={tile} bed={useBed(ringOf(tile), space)} />
);

/** The same in a picture of its own, so that it can move. */
export const Spot = still(({ lying }: { lying: Lying }) => (
  <svg viewBox={useContext(BoardGeometry).around(lying, 50)} aria-hidden="true">
    <Laid lying={lying} />
  </svg>
));

export function Space({ ring, space }: { ring: string; space: number }) {
  const { lay, twin } = useBed(ring, space);
  // Each ring paints its own half of an empty junction.
  const seam: Lay | undefined = twin && ((along) => between(lay(along, 0), twin(along, 0)));
  return (
    <g class={`link-space link-${ring}`}>
      <path class="face" d={patch({ lay, twin: seam }, EDGE, TRACK - EDGE)} />
      <Pattern ring={ring} lay={lay} />
    </g>
  );
}

export const Held = ({ card }: { card: string }) => <Tile tile={card} />;
