import { useContext } from "preact/hooks";
import { FACTS } from "../../generated/link-o";
import { still } from "../../ui/board";
import { BoardGeometry, FACE, onRing, RADIUS, SIZE, TRACK, twinOf } from "./geometry";
import { Laid, Space } from "./Tile";
import type { Lying } from "./table";

/** The four rings as a picture, with nothing to tap. `part` is an SVG view box. */
export const Rings = still(({ board, part }: { board: Lying[]; part?: string | undefined }) => {
  const { height } = useContext(BoardGeometry);
  return (
    <svg class="link-rings" viewBox={part ?? `0 0 ${SIZE} ${height}`} aria-hidden="true">
      <Tracks />
      {board.map((lying) => (
        <Laid key={lying.join()} lying={lying} />
      ))}
      <OpenEnds board={board} />
    </svg>
  );
});

/** The grooves in the wood, and the painted island that each goes round. */
function Tracks() {
  const geometry = useContext(BoardGeometry);
  const oval = (ring: string, r: number) => {
    const [x, y] = geometry.centreOf(ring);
    const { stretch } = geometry;
    return { x: x - r, y: y - r - stretch / 2, width: 2 * r, height: 2 * r + stretch, rx: r };
  };
  return (
    <g>
      {FACTS.rings.map((ring) => (
        <g key={ring} class={`link-${ring}`}>
          <rect class="link-groove" {...oval(ring, RADIUS)} />
          <rect class="link-island" {...oval(ring, RADIUS - TRACK - 3)} />
        </g>
      ))}
      {FACTS.rings.flatMap((ring) =>
        Array.from({ length: FACTS.spaces }, (_, space) => (
          <Space key={ring + space} ring={ring} space={space} />
        )),
      )}
    </g>
  );
}

/** Each end that faces an empty space is repeated there as a figure. */
export const OpenEnds = still(({ board }: { board: Lying[] }) => {
  const geometry = useContext(BoardGeometry);
  return FACTS.rings.map((ring) => {
    const tiles = onRing(ring, board);
    return (
      <g key={ring} class={`link-open link-${ring}`}>
        {tiles.flatMap(([tile, space]) =>
          [-1, 1].map((step, end) => {
            const next = (space + step + FACTS.spaces) % FACTS.spaces;
            if (tiles.some(([, other]) => other === next)) return null;
            const across = FACE / 2 + (twinOf(ring, next) ? 0 : 1);
            const [x, y] = geometry.layOf(ring, next)(step * -0.48, across);
            return (
              <text key={`${space} ${step}`} x={x} y={y}>
                {tile.charAt(end + 1).replace("*", "★")}
              </text>
            );
          }),
        )}
      </g>
    );
  });
});
