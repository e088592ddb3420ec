import { useLayoutEffect, useRef } from "preact/hooks";
import { type Closed, FACTS } from "../../generated/link-o";
import { t } from "../../platform/language";
import { flyFrom } from "../../ui/motion";
import { Numeral } from "../../ui/Numeral";
import { Avatar, seatElement } from "../../ui/Seat";
import { listed, who } from "../../ui/words";
import { centreOf, middleOf, placed, SIZE } from "./geometry";
import { Places } from "./Places";
import { around, Rings } from "./Rings";
import { Laid } from "./Tile";
import type { LinkTable, Lying } from "./table";
import type { Turn } from "./useTurn";
import { colourOf, ringContents } from "./words";
import "./board.css";

const SPARKS = 18;

interface Props {
  table: LinkTable;
  turn: Turn;
  board: Lying[];
  closed: Closed[];
  /** The rings that have only now been closed. */
  party: Closed[];
}

export function Board({ table, turn, board, closed, party }: Props) {
  const [x, y] = turn.ring ? centreOf(turn.ring) : [SIZE / 2, SIZE / 2];
  const last = board.at(-1);
  return (
    <div class="link-frame">
      <div
        class={`link-board ${turn.ring ? "close" : ""}`}
        style={{ "--dx": Math.sign(SIZE / 2 - x), "--dy": Math.sign(SIZE / 2 - y) }}
      >
        <Rings board={board.slice(0, -1)} />
        {last && <Latest table={table} lying={last} />}
        {turn.tile && <Places turn={turn} board={board} />}
        {FACTS.rings.map((ring) => (
          <div key={ring} class={`link-hub link-${ring}`} style={placed(centreOf(ring))}>
            {party.some((event) => event.ring === ring) && (
              <span class="link-party">
                {Array.from({ length: SPARKS }, (_, spark) => (
                  <i key={spark} style={{ "--turn": `${spark / SPARKS}turn` }} />
                ))}
              </span>
            )}
            {!turn.asking && (
              <Hub
                table={table}
                turn={turn}
                ring={ring}
                tiles={ringContents(ring, board)}
                closed={closed.find((event) => event.ring === ring)}
              />
            )}
          </div>
        ))}
        <Bag table={table} onTap={turn.look} />
      </div>
    </div>
  );
}

/** The tile laid last, which comes from its player's seat and stays marked. */
function Latest({ table, lying }: { table: LinkTable; lying: Lying }) {
  const element = useRef<HTMLSpanElement>(null);
  const mover = useRef<number | null>(null);
  const shown = useRef(lying.join());
  useLayoutEffect(() => {
    if (shown.current !== lying.join() && mover.current !== null && mover.current !== table.seat)
      flyFrom(element.current, seatElement(mover.current), 550);
    shown.current = lying.join();
    mover.current = table.view.turn;
  });
  return (
    <span ref={element} key={lying.join()} class="link-spot latest" style={placed(middleOf(lying))}>
      <svg viewBox={around(lying, 50)} aria-hidden="true">
        <Laid lying={lying} />
      </svg>
    </span>
  );
}

interface HubProps extends Pick<Props, "table" | "turn"> {
  ring: string;
  tiles: string[];
  closed: Closed | undefined;
}

/** The middle of a ring: how full it is or who closed it, and the way to a closer look. */
function Hub({ table, turn, ring, tiles, closed }: HubProps) {
  const closer = closed && table.seats[closed.seat];
  const [colour, count] = [colourOf(ring), FACTS.spaces - tiles.length];
  const state = closed
    ? t(
        "{who, select, you {The {colour} ring, closed by you.} other {The {colour} ring, closed by {who}.}}",
        { who: who(table, closed.seat), colour },
      )
    : t("The {colour} ring, {count, plural, one {# space} other {# spaces}} left.", {
        colour,
        count,
      });
  const face = (
    <span class={`face ${closed ? "closed" : ""}`} aria-hidden="true">
      {closed && closer ? (
        <>
          <Avatar seat={closed.seat} who={closer} />
          <b>+{closed.points}</b>
        </>
      ) : (
        <>
          <Numeral value={count} />
          <small>{t("left", {}, "Under the number of empty spaces in a ring")}</small>
        </>
      )}
    </span>
  );
  if (turn.ring && turn.ring !== ring) return face;
  return (
    <button type="button" onClick={() => turn.look(turn.ring ? undefined : ring)}>
      {face}
      <span class="unseen">
        {state} {turn.ring ? t("Zoom out.") : t("Zoom in.")}{" "}
        {tiles.length > 0 && t("Anticlockwise: {tiles}.", { tiles: listed(tiles) })}
      </span>
    </button>
  );
}

/** In the gap between the rings. When nothing fits, it is the one thing to tap. */
function Bag({ table, onTap }: { table: LinkTable; onTap(): void }) {
  const { bag } = table.view;
  const move = table.moves.find(([name]) => name !== "lay");
  if (!move)
    return (
      <span
        class="link-bag"
        role="img"
        aria-label={t("{count, plural, one {# tile} other {# tiles}} in the bag", { count: bag })}
      >
        <svg viewBox="0 0 40 40" aria-hidden="true">
          <path d="m12 2 4 7C7 14 3 22 3 29c0 7 6 9 17 9s17-2 17-9c0-7-4-15-13-20l4-7c-5 2-11 2-16 0Zm3 7h10" />
          <text x="20" y="31">
            {bag}
          </text>
        </svg>
      </span>
    );
  return (
    <button
      type="button"
      class="link-bag link-next"
      onClick={() => {
        onTap();
        table.move(move);
      }}
    >
      {move[0] === "draw" ? t("Draw") : t("Pass")}
    </button>
  );
}
