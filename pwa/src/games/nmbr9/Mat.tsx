import { useEffect, useRef, useState } from "preact/hooks";
import type { Tile } from "../../generated/nmbr9";
import { t } from "../../platform/language";
import { Board, Piece, still } from "../../ui/board";
import { type Size, useIdleFocus } from "../../ui/hooks";
import { IconButton } from "../../ui/Icon";
import { type Camera, fitted, moved, seen, shows } from "./camera";
import { useGestures } from "./gestures";
import type { Verdict } from "./places";
import {
  around,
  type Box,
  boxOf,
  type Laid,
  labelSpots,
  middle,
  outline,
  type Point,
} from "./shapes";
import { Face, Side, Tag, THICKNESS, Tiles } from "./Tiles";
import type { Placing } from "./usePlacing";

/** Squares of table that show round the board. */
const MARGIN = 1.2;
/** The width of a square before the camera scales it, as in board.css. */
const SQUARE_PX = 40;
const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const ZOOMS: Record<string, number> = { "+": 1.25, "=": 1.25, "-": 0.8 };

interface Props {
  label: string;
  tiles: Tile[];
  size: Size;
  placing: Placing | undefined;
  /** What its latest tile scored. */
  gain: number | undefined;
  /** A tap, when there is no tile to place. */
  onIdleTap(): void;
}

/** One player's board. It fits itself to the screen until it is panned or zoomed. */
export function Mat({ label, tiles, size, placing, gain, onIdleTap }: Props) {
  const [chosen, look] = useState<Camera>();
  const framed = useFraming(tiles, placing, size);
  const { camera, pressed, handlers } = useGestures(chosen ?? framed, look, placing, onIdleTap);
  const loose = placing?.tile;
  const latest = tiles.at(-1);
  // A new tile, or one that has left the screen, brings the whole board back into view.
  useEffect(() => {
    if (loose && !pressed && !shows(camera, size, around([boxOf(loose)], -1))) look(undefined);
  }, [loose?.row, loose?.column, loose?.number]);

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [arrow, zoom] = [ARROWS[event.key], ZOOMS[event.key]];
    const key = event.key.toLowerCase();
    if (arrow && placing && !event.shiftKey)
      placing.moveTo(placing.tile.row + arrow[1], placing.tile.column + arrow[0]);
    else if (arrow) look(moved(camera, [arrow[0] * 40, arrow[1] * 40], [0, 0]));
    else if (zoom) look(moved(camera, [0, 0], [0, 0], zoom));
    else if (key === "0") look(undefined);
    else if (key === "r" || key === " ") placing?.turn();
    else if (key === "n") placing?.skip();
    else if (key === "enter" && !event.repeat) placing?.place();
    else return;
    event.preventDefault();
  };
  const { centre, scale } = camera;
  const [x, y] = [size.width / 2 - centre[0] * scale, size.height / 2 - centre[1] * scale];
  return (
    <>
      <div
        class={`nmbr-board ${pressed ? "pressed" : ""}`}
        role="application"
        aria-label={
          placing
            ? `${label}. ${t("Arrows move the tile, R turns it, N finds the next fit and Enter places it.")}`
            : label
        }
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard plays here
        tabIndex={0}
        ref={useIdleFocus<HTMLDivElement>(Boolean(placing))}
        onKeyDown={onKeyDown}
        {...handlers}
      >
        {size.width > 0 && (
          <Board
            class="nmbr-world"
            style={{ transform: `translate(${x}px, ${y}px) scale(${scale / SQUARE_PX})` }}
            aria-hidden="true"
            backdrop={
              <svg viewBox="0 0 1 1" aria-hidden="true">
                <Grid {...seen(camera, size)} />
                <Tiles tiles={tiles} />
              </svg>
            }
            overlay={latest && <Landing key={tiles.length} tile={latest} gain={gain} />}
          >
            {placing && <Loose key={tiles.length} tile={placing.tile} verdict={placing.verdict} />}
          </Board>
        )}
      </div>
      {chosen && (
        <div class="nmbr-refit">
          <IconButton
            icon="fit"
            label={t("Show the whole board")}
            onClick={() => look(undefined)}
          />
        </div>
      )}
    </>
  );
}

/**
 * The board and the place where its tile was handed out, or where it is if it has strayed. The
 * camera stays as it was for as long as it shows them, and is not needlessly far off.
 */
function useFraming(tiles: Tile[], placing: Placing | undefined, size: Size): Camera {
  const last = useRef<{ camera: Camera; size: Size }>(undefined);
  const boxes = [...tiles, ...(placing ? [placing.home, placing.tile] : [])].map(boxOf);
  const board = around(tiles.map(boxOf), MARGIN);
  const taking = (tile: Laid) => fitted(around([board, around([boxOf(tile)], 0.6)]), size);
  let wanted = placing ? taking(placing.home) : fitted(board, size);
  if (placing && !shows(wanted, size, boxOf(placing.tile))) wanted = taking(placing.tile);
  const kept = last.current?.size === size && last.current.camera;
  const near = kept && (!placing || kept.scale > wanted.scale * 0.85);
  last.current = { camera: near && shows(kept, size, around(boxes, 0.3)) ? kept : wanted, size };
  return last.current.camera;
}

const Grid = still(({ left, top, right, bottom }: Box) => {
  const between = (from: number, to: number) =>
    Array.from({ length: Math.ceil(to - from) }, (_, line) => Math.ceil(from) + line);
  const down = between(left, right).map((x) => `M${x} ${top}V${bottom}`);
  const across = between(top, bottom).map((y) => `M${left} ${y}H${right}`);
  return <path class="nmbr-grid" d={[...down, ...across].join("")} />;
});

/** A flash on the latest tile, and what it scored. */
const Landing = still(({ tile, gain }: { tile: Tile; gain: number | undefined }) => (
  <>
    <Piece class="nmbr-landing" at={[tile.column, tile.row - tile.level * THICKNESS]}>
      <svg viewBox="0 0 1 1" aria-hidden="true">
        <path d={outline({ ...tile, row: 0, column: 0 })} />
      </svg>
    </Piece>
    {Boolean(gain) && (
      <Piece class="nmbr-gain" at={middle(boxOf(tile))}>
        <svg viewBox="0 0 .6 .6" aria-hidden="true">
          <Tag at={[0, 0]}>{`+${gain}`}</Tag>
        </svg>
      </Piece>
    )}
  </>
));

/** The tile in hand: solid, with its points, where it fits; see-through and crossed where not. */
function Loose({ tile, verdict }: { tile: Laid; verdict: Verdict | undefined }) {
  const fit = verdict?.fault === undefined ? verdict : undefined;
  const level = fit?.level ?? 0;
  const upon = { ...tile, row: 0, column: 0, level, loose: true };
  const { right, bottom } = boxOf(upon);
  return (
    <Piece
      class={`nmbr-loose ${fit ? "fits" : verdict ? "misfit" : "waiting"}`}
      at={[tile.column, tile.row - level * THICKNESS]}
    >
      <svg
        key={tile.turns}
        viewBox={`0 0 ${right} ${bottom}`}
        width={right * SQUARE_PX}
        aria-hidden="true"
      >
        <Side tile={upon} />
        <Face tile={upon} spot={labelSpots([upon])[0]} />
        <path class="rim" d={outline(upon)} />
        {verdict && <Tag at={[right - 0.2, 0]}>{fit ? (level ? `+${fit.points}` : "✓") : "✕"}</Tag>}
      </svg>
    </Piece>
  );
}
