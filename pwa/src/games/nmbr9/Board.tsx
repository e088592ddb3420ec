import { useEffect, useState } from "preact/hooks";
import type { Tile } from "../../generated/nmbr9";
import { t } from "../../platform/language";
import { type Size, useIdleFocus } from "../../ui/hooks";
import { IconButton } from "../../ui/Icon";
import { type Camera, fitted, moved, shows } from "./camera";
import { useGestures } from "./gestures";
import { around, boxOf, type Laid, labelSpots, middle, outline, type Point } from "./shapes";
import { Face, Side, Stamp, Tag, THICKNESS, Tiles } from "./Tiles";
import type { Placing } from "./usePlacing";

/** Squares of table that show round the board. */
const MARGIN = 1.2;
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
export function Board({ label, tiles, size, placing, gain, onIdleTap }: Props) {
  const [chosen, look] = useState<Camera>();
  const { camera, pressed, handlers } = useGestures(
    chosen ?? framing(tiles, placing, size),
    look,
    placing,
    onIdleTap,
  );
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
        <svg aria-hidden="true">
          <pattern id="nmbr-grid" width="1" height="1" patternUnits="userSpaceOnUse">
            <path d="M0 0h1v1H0z" />
          </pattern>
          {size.width > 0 && (
            <g
              class="nmbr-world"
              style={{ transform: `translate(${x}px, ${y}px) scale(${scale})` }}
            >
              <rect
                x={Math.round(centre[0]) - 100}
                y={Math.round(centre[1]) - 100}
                width="200"
                height="200"
                fill="url(#nmbr-grid)"
              />
              <Tiles tiles={tiles} />
              {latest && Boolean(gain) && (
                <g class="nmbr-gain" key={`gain ${tiles.length}`}>
                  <Tag at={middle(boxOf(latest))}>{`+${gain}`}</Tag>
                </g>
              )}
              {placing && <Loose key={tiles.length} placing={placing} />}
            </g>
          )}
        </svg>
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

/** The board and the place where its tile was handed out, or where it is if it has strayed. */
function framing(tiles: Tile[], placing: Placing | undefined, size: Size): Camera {
  const board = around(tiles.map(boxOf), MARGIN);
  if (!placing) return fitted(board, size);
  const taking = (tile: Laid) => fitted(around([board, around([boxOf(tile)], 0.6)]), size);
  const usual = taking(placing.home);
  return shows(usual, size, boxOf(placing.tile)) ? usual : taking(placing.tile);
}

/** The tile in hand: solid, with its points, where it fits; see-through and crossed where not. */
function Loose({ placing: { tile, verdict } }: { placing: Placing }) {
  const fit = verdict?.fault === undefined ? verdict : undefined;
  const level = fit?.level ?? 0;
  const upon = { ...tile, row: 0, column: 0, level };
  const spot = labelSpots([upon])[0] ?? [0, 0];
  return (
    <g
      class={`nmbr-loose ${fit ? "fits" : verdict ? "misfit" : "waiting"}`}
      style={{ transform: `translate(${tile.column}px, ${tile.row - level * THICKNESS}px)` }}
    >
      <g key={tile.turns} class="nmbr-spin">
        <Side tile={upon} />
        <Face tile={upon} bare={spot} />
        <path class="rim" d={outline(tile.number, tile.turns)} />
        <Stamp at={spot} tile={upon} />
        {verdict && (
          <Tag at={[boxOf(upon).right - 0.2, 0]}>
            {fit ? (level ? `+${fit.points}` : "✓") : "✕"}
          </Tag>
        )}
      </g>
    </g>
  );
}
