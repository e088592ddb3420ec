import type { ComponentChildren } from "preact";
import type { Tile } from "../../generated/nmbr9";
import { still } from "../../ui/board";
import { Numeral } from "../../ui/Numeral";
import { mix } from "./mix";
import { around, boxOf, labelSpots, outline, type Point, seams, squares } from "./shapes";
import "./tiles.css";

/** How far up the screen each level is drawn, in squares: the thickness of a tile. */
export const THICKNESS = 0.19;
const COLOURS = [
  "#c5cad6",
  "#cfa898",
  "#ff9533",
  "#ffd84f",
  "#8fdc62",
  "#45d8c4",
  "#62b4ff",
  "#ac94ff",
  "#fb93d3",
  "#ff7268",
];

/** A tile on a board, or a `loose` one that is still in the hand. */
type Drawn = Tile & { loose?: boolean };

export const colourOf = (number: number): string => COLOURS[number] as string;

export const levelsOf = (tiles: Tile[]): number[] =>
  [...new Set(tiles.map((tile) => tile.level))].sort((a, b) => a - b);

/** A tile's thickness and its shadow, which show beneath its face. */
export const Side = still(({ tile }: { tile: Drawn }) => (
  <g {...painted(tile)}>
    <path
      class="shadow"
      d={outline({ ...tile, row: tile.row + THICKNESS + 0.12, column: tile.column + 0.1 })}
    />
    <path class="side" d={outline({ ...tile, row: tile.row + THICKNESS })} />
  </g>
));

/** Its colour tells its number, as does the square at `spot`. The others have a stud for each level. */
export const Face = still(({ tile, spot }: { tile: Drawn; spot?: Point | undefined }) => {
  const studs = squares(tile)
    .filter((at) => String(at) !== String(spot))
    .flatMap(([x, y]) =>
      Array.from({ length: tile.level }, (_, stud) => {
        const angle = 2 * Math.PI * (stud / tile.level - 1 / 8);
        const out = tile.level > 1 ? 0.19 : 0;
        return `M${x + 0.5 + out * Math.cos(angle)} ${y + 0.5 + out * Math.sin(angle)}h.001`;
      }),
    );
  return (
    <g {...painted(tile)}>
      <path class="face" d={outline(tile)} />
      <path class="seams" d={seams(tile)} />
      <path class="studs" d={studs.join("")} />
      {spot && <Stamp at={spot} tile={tile} />}
    </g>
  );
});

/** What lies on the table scores nothing, and is duller. */
function painted({ number, level, loose }: Drawn) {
  const paint = level || loose ? colourOf(number) : mix(colourOf(number), 0.68, "#283654");
  const [side, edge] = [mix(paint, 0.48, "#0c1020"), mix(paint, 0.68, "#ffffff")];
  return { class: "nmbr-slab", style: { "--paint": paint, "--side": side, "--edge": edge } };
}

/** A tile's number, in the middle of a square. */
function Stamp({ at: [x, y], tile }: { at: Point; tile: Tile }) {
  return (
    <g class="nmbr-stamp" transform={`translate(${x + 0.15} ${y + 0.15}) scale(.007)`}>
      <svg width="100" height="100" aria-hidden="true">
        <Numeral value={tile.number} />
      </svg>
    </g>
  );
}

/** A short text on a tag. Set large and scaled down, since WebKit misplaces text of under a pixel. */
export function Tag({ at: [x, y], children }: { at: Point; children: string }) {
  const width = 44 + 34 * children.length;
  return (
    <g class="nmbr-tag" transform={`translate(${x} ${y}) scale(0.01)`}>
      <rect x={-width / 2} y="-40" width={width} height="80" rx="40" />
      <text y="19">{children}</text>
    </g>
  );
}

/** A board's tiles, lowest first. Each that still shows carries its number. */
export const Tiles = still(({ tiles }: { tiles: Tile[] }) => {
  const spots = labelSpots(tiles);
  // A level's sides all go under its faces, or one neighbour would seem higher than another.
  return levelsOf(tiles).map((level) => (
    <g key={level} transform={`translate(0 ${-level * THICKNESS})`}>
      {tiles.map((tile, index) => tile.level === level && <Side key={index} tile={tile} />)}
      {tiles.map(
        (tile, index) =>
          tile.level === level && (
            <g key={index} class={`nmbr-tile ${index === tiles.length - 1 ? "latest" : ""}`}>
              <Face tile={tile} spot={spots[index]} />
            </g>
          ),
      )}
    </g>
  ));
});

const Plain = still(({ tiles }: { tiles: Tile[] }) =>
  tiles.map((tile, index) => <Flat key={index} tile={tile} />),
);
const Flat = still(({ tile }: { tile: Tile }) => <path {...painted(tile)} d={outline(tile)} />);

interface PictureProps {
  tiles: Tile[];
  /** Only the colours, for a picture too small for more. */
  plain?: boolean;
  children?: ComponentChildren;
}

/** A whole board, scaled to its box. */
export function Picture({ tiles, plain, children }: PictureProps) {
  const { left, top, right, bottom } = around(tiles.map(boxOf), 0.5);
  return (
    <svg
      class="nmbr-picture"
      viewBox={`${left} ${top} ${right - left} ${bottom - top}`}
      aria-hidden="true"
    >
      {plain ? <Plain tiles={tiles} /> : <Tiles tiles={tiles} />}
      {children}
    </svg>
  );
}

/** A number's tile, upright, as an icon. */
export const Glyph = still(({ number }: { number: number }) => {
  const tile = { number, turns: 0, row: 0, column: 0 };
  return (
    <svg
      class="nmbr-glyph"
      viewBox={`0 0 ${boxOf(tile).right} 4`}
      style={{ color: colourOf(number) }}
      aria-hidden="true"
    >
      <path d={outline(tile)} />
    </svg>
  );
});
