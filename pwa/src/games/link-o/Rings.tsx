import { FACTS } from "../../generated/link-o";
import { middleOf, SIZE } from "./geometry";
import { Laid, Space } from "./Tile";
import type { Lying } from "./table";

const TRACKS = FACTS.rings.flatMap((ring) =>
  Array.from({ length: FACTS.spaces }, (_, space) => (
    <Space key={ring + space} ring={ring} space={space} />
  )),
);

interface Props {
  board: Lying[];
  /** The part to draw, as an SVG view box. */
  part?: string;
}

/** The four rings with their tiles: a picture, and nothing to tap. */
export function Rings({ board, part = `0 0 ${SIZE} ${SIZE}` }: Props) {
  return (
    <svg class="link-rings" viewBox={part} aria-hidden="true">
      <g>{TRACKS}</g>
      {board.map((lying) => (
        <Laid key={lying.join()} lying={lying} />
      ))}
    </svg>
  );
}

/** The view box of a square round one space. */
export function around(lying: Lying, side: number): string {
  const [x, y] = middleOf(lying);
  return `${x - side / 2} ${y - side / 2} ${side} ${side}`;
}
