import { useContext, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type Closed, FACTS } from "../../generated/link-o";
import { t } from "../../platform/language";
import { useSize } from "../../ui/hooks";
import { flyFrom } from "../../ui/motion";
import { Numeral } from "../../ui/Numeral";
import { Avatar, seatElement } from "../../ui/Seat";
import { listed, who } from "../../ui/words";
import { BoardGeometry, Geometry, SIZE, TRACK } from "./geometry";
import { Places } from "./Places";
import { Rings } from "./Rings";
import { Laid } from "./Tile";
import { Sparks, Trophy } from "./Trophy";
import { type LinkTable, type Lying, ringOf } from "./table";
import type { Turn } from "./useTurn";
import { colourOf, ringContents } from "./words";
import "./board.css";

interface Props {
  table: LinkTable;
  turn: Turn;
  /** The rings to celebrate. */
  party: string[];
}

export function Board({ table, turn, party }: Props) {
  const { board, closed, scores } = table.view;
  const frame = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(frame);
  const fitted = new Geometry(width ? height / width : 1);
  const geometry = useMemo(() => fitted, [fitted.stretch]);
  const aim = turn.ring ?? (turn.tile && ringOf(turn.tile));
  const middle: [number, number] = [SIZE / 2, geometry.height / 2];
  const [x, y] = aim ? geometry.centreOf(aim) : middle;
  const last = board.at(-1);
  const layers = lastLaid(table);
  const winners = table.outcome?.winners;
  return (
    <div class="link-frame" ref={frame}>
      <BoardGeometry.Provider value={geometry}>
        <div
          class={`link-board link-wood ${turn.ring ? "close" : ""} ${turn.tile ? "aiming" : ""}`}
          style={{
            "--dx": Math.sign(middle[0] - x),
            "--dy": Math.sign(middle[1] - y),
            "--height": geometry.height,
          }}
        >
          <Rings board={board} apart={last} />
          {last && (
            <Latest
              lying={last}
              from={[...layers].find(([seat, lying]) => lying === last && seat !== table.seat)?.[0]}
            />
          )}
          {FACTS.rings.map((ring) => (
            <div
              key={ring}
              class={`link-hub link-${ring}`}
              style={geometry.placed(geometry.centreOf(ring))}
            >
              {party.includes(ring) && <Sparks />}
              <Hub
                table={table}
                turn={turn}
                ring={ring}
                tiles={ringContents(ring, board)}
                closed={closed.find((event) => event.ring === ring)}
              />
            </div>
          ))}
          {table.seats.map((who, seat) => {
            const [tile, space = 0] = layers.get(seat) ?? [];
            return (
              tile && (
                <span
                  key={`${seat} ${tile}`}
                  class="link-peg"
                  style={geometry.placed(geometry.layOf(ringOf(tile), space)(0, TRACK + 7))}
                >
                  <Avatar seat={seat} who={who} />
                </span>
              )
            );
          })}
          {turn.tile && <Places turn={turn} />}
          <Bag table={table} turn={turn} />
        </div>
      </BoardGeometry.Provider>
      {winners && party.length > 0 && (
        <Trophy table={table} winners={winners} points={Math.max(...scores)} />
      )}
    </div>
  );
}

/** The tile on this board that each seat laid last, as far back as the table remembers. */
function lastLaid({ recent, view }: LinkTable): Map<number, Lying> {
  const laid = new Map<number, Lying>();
  for (const event of recent.flat()) {
    if (event.type === "dealt" && event.round === view.round) laid.clear();
    if (event.type !== "laid") continue;
    const lying = view.board.find(([tile, space]) => tile === event.tile && space === event.space);
    if (lying) laid.set(event.seat, lying);
  }
  return laid;
}

/** The tile laid last, which comes `from` its player's seat and stays marked. */
function Latest({ lying, from }: { lying: Lying; from: number | undefined }) {
  const geometry = useContext(BoardGeometry);
  const element = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (from !== undefined) flyFrom(element.current, seatElement(from), 550);
  }, [lying.join()]);
  return (
    <span
      ref={element}
      key={lying.join()}
      class="link-spot latest"
      style={geometry.placed(geometry.middleOf(lying))}
    >
      <svg viewBox={geometry.around(lying, 50)} aria-hidden="true">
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
  if (turn.ring && turn.ring !== ring) return null;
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
function Bag({ table, turn }: Pick<Props, "table" | "turn">) {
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
      aria-pressed={Boolean(turn.bag)}
      onClick={turn.chooseBag}
    >
      {move[0] === "draw" ? t("Draw") : t("Pass")}
    </button>
  );
}
