import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Tile } from "../../generated/nmbr9";
import { around, boxOf, labelSpots, outline, type Point, seams } from "./shapes";
import "./tiles.css";

/** How far up the screen each level is drawn, in squares: the thickness of a tile. */
export const THICKNESS = 0.16;
const COLOURS = ["#7d8fc9", "#55c2b4", "#f0c987", "#f59a7c", "#e9a6e0", "#f5efe2"];

export const levelColour = (level: number): string =>
  COLOURS[Math.min(level, COLOURS.length - 1)] as string;

/** A tile's thickness and its shadow, which show beneath its face. */
export function Side({ tile }: { tile: Tile }) {
  const path = outline(tile.number, tile.turns);
  return (
    <g {...lying(tile)}>
      {tile.level > 0 && (
        <path class="shadow" d={path} transform={`translate(.08 ${THICKNESS + 0.1})`} />
      )}
      <path class="side" d={path} transform={`translate(0 ${THICKNESS})`} />
    </g>
  );
}

export function Face({ tile }: { tile: Tile }) {
  return (
    <g {...lying(tile)}>
      <path class="face" d={outline(tile.number, tile.turns)} />
      <path class="seams" d={seams(tile.number, tile.turns)} />
    </g>
  );
}

const lying = ({ row, column, level }: Tile) => ({
  class: "nmbr-slab",
  style: { "--level": levelColour(level) },
  transform: `translate(${column} ${row})`,
});

/** Set large and scaled down, since WebKit misplaces text of under a pixel. */
export function Label({ at: [x, y], children }: { at: Point; children: string }) {
  return (
    <text class="nmbr-label" transform={`translate(${x + 0.5} ${y + 0.69}) scale(0.01)`}>
      {children}
    </text>
  );
}

/** A board's tiles, lowest first. Every patch that shows is labelled with what it multiplies by. */
export function Tiles({ tiles, plain }: { tiles: Tile[]; plain?: boolean | undefined }) {
  // Kept between frames of a drag, when only the loose tile moves.
  return useMemo(() => {
    const spots = plain ? [] : labelSpots(tiles);
    const levels = [...new Set(tiles.map((tile) => tile.level))].sort((a, b) => a - b);
    // A level's sides all go under its faces, or one neighbour would seem higher than another.
    return levels.map((level) => (
      <g key={level} transform={`translate(0 ${-level * THICKNESS})`}>
        {tiles.map((tile, index) => tile.level === level && <Side key={index} tile={tile} />)}
        {tiles.map(
          (tile, index) =>
            tile.level === level && (
              <g key={index} class={`nmbr-tile ${index === tiles.length - 1 ? "latest" : ""}`}>
                <Face tile={tile} />
                {spots[index]?.map((at) => (
                  <Label key={String(at)} at={at}>{`×${level}`}</Label>
                ))}
              </g>
            ),
        )}
      </g>
    ));
  }, [tiles, plain]);
}

interface PictureProps {
  tiles: Tile[];
  /** Without labels, for a picture too small to read them. */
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
    <svg class="nmbr-glyph" viewBox={`0 0 ${right} 4`} aria-hidden="true">
      <path d={outline(number, 0)} />
    </svg>
  );
}
