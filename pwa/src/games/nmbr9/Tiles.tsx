import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Tile } from "../../generated/nmbr9";
import { Numeral } from "../../ui/Numeral";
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

export const colourOf = (number: number): string => COLOURS[number] as string;

export const levelsOf = (tiles: Tile[]): number[] =>
  [...new Set(tiles.map((tile) => tile.level))].sort((a, b) => a - b);

/** A tile's thickness and its shadow, which show beneath its face. */
export function Side({ tile }: { tile: Tile }) {
  const path = outline(tile.number, tile.turns);
  return (
    <g {...lying(tile)}>
      <path class="shadow" d={path} transform={`translate(.1 ${THICKNESS + 0.12})`} />
      <path class="side" d={path} transform={`translate(0 ${THICKNESS})`} />
    </g>
  );
}

/** Its colour tells its number. Each square but those in `bare` has a stud for each level. */
export function Face({ tile, bare }: { tile: Tile; bare?: Point | undefined }) {
  const studs = squares(tile)
    .filter((at) => String(at) !== String(bare))
    .flatMap(([x, y]) =>
      Array.from({ length: tile.level }, (_, stud) => {
        const angle = 2 * Math.PI * (stud / tile.level - 1 / 8);
        const out = tile.level > 1 ? 0.19 : 0;
        const across = x - tile.column + 0.5 + out * Math.cos(angle);
        return `M${across} ${y - tile.row + 0.5 + out * Math.sin(angle)}h.001`;
      }),
    );
  return (
    <g {...lying(tile)}>
      <path class="face" d={outline(tile.number, tile.turns)} />
      <path class="seams" d={seams(tile.number, tile.turns)} />
      <path class="studs" d={studs.join("")} />
    </g>
  );
}

const lying = ({ number, row, column, level }: Tile) => ({
  class: `nmbr-slab ${level ? "" : "low"}`,
  style: { "--number": colourOf(number) },
  transform: `translate(${column} ${row})`,
});

/** A tile's number, in the middle of a square. */
export function Stamp({ at: [x, y], tile }: { at: Point; tile: Tile }) {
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
export function Tiles({ tiles, plain }: { tiles: Tile[]; plain?: boolean | undefined }) {
  // Kept between frames of a drag, when only the loose tile moves.
  return useMemo(() => {
    const spots = plain ? [] : labelSpots(tiles);
    // A level's sides all go under its faces, or one neighbour would seem higher than another.
    return levelsOf(tiles).map((level) => (
      <g key={level} transform={`translate(0 ${-level * THICKNESS})`}>
        {tiles.map((tile, index) => tile.level === level && <Side key={index} tile={tile} />)}
        {tiles.map((tile, index) => {
          const spot = spots[index];
          return (
            tile.level === level && (
              <g key={index} class={`nmbr-tile ${index === tiles.length - 1 ? "latest" : ""}`}>
                <Face tile={tile} bare={spot} />
                {spot && <Stamp at={spot} tile={tile} />}
              </g>
            )
          );
        })}
      </g>
    ));
  }, [tiles, plain]);
}

interface PictureProps {
  tiles: Tile[];
  /** Without numbers, for a picture too small to read them. */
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
      <Tiles tiles={tiles} plain={plain} />
      {children}
    </svg>
  );
}

/** A number's tile, upright, as an icon. */
export function Glyph({ number }: { number: number }) {
  const { right } = boxOf({ number, turns: 0, row: 0, column: 0 });
  return (
    <svg
      class="nmbr-glyph"
      viewBox={`0 0 ${right} 4`}
      style={{ color: colourOf(number) }}
      aria-hidden="true"
    >
      <path d={outline(number, 0)} />
    </svg>
  );
}
