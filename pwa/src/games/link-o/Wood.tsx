import { useContext, useMemo, useRef } from "preact/hooks";
import { FACTS } from "../../generated/link-o";
import { t } from "../../platform/language";
import { Board, classes, Finger, Piece, still } from "../../ui/board";
import { useSize } from "../../ui/hooks";
import { Avatar, avatarOf } from "../../ui/Seat";
import { BoardGeometry, Geometry, SIZE, TRACK } from "./geometry";
import { Hub } from "./Hub";
import { Places } from "./Places";
import { OpenEnds, Rings } from "./Rings";
import { Spot } from "./Tile";
import { Sparks, Trophy } from "./Trophy";
import { type LinkTable, type Lying, ringOf } from "./table";
import type { Choice } from "./useChoice";
import "./board.css";

/** On a board this small, neighbouring places would be less than a fingertip apart. */
const CRAMPED_PX = 250;
const ROOMY_PX = 480;

interface Props {
  table: LinkTable;
  turn: Choice;
  /** The rings to celebrate. */
  party: string[];
}

/** The board, with all that lies on it. */
export function Wood({ table, turn, party }: Props) {
  const { closed, scores } = table.view;
  const board = turn.sent?.trying ? [...table.view.board, turn.sent.trying] : table.view.board;
  const frame = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(frame);
  const fitted = new Geometry(width ? height / width : 1);
  const geometry = useMemo(() => fitted, [fitted.stretch]);
  const room = Math.min(width, height);
  const aiming = room <= CRAMPED_PX && turn.tile;
  const aim = turn.ring ?? (aiming && ringOf(aiming));
  const zoom = !aim ? 1 : room < ROOMY_PX ? 1.55 : 1.15;
  const middle: [number, number] = [SIZE / 2, geometry.height / 2];
  const [x, y] = aim ? geometry.centreOf(aim) : middle;
  const slide = (off: number) => `${Math.sign(off) * (zoom - 1) * 46}%`;
  const layers = laidBy(table);
  const pegs = new Map(board.map((lying) => [layers.get(`${lying}`) ?? -1, lying]));
  const winners = table.outcome?.winners;
  return (
    <div class={classes({ "link-frame": true, close: turn.ring })} ref={frame}>
      <BoardGeometry.Provider value={geometry}>
        <Board
          class={classes({ "link-board": true, aiming })}
          style={{
            transform: `translate(${slide(middle[0] - x)}, ${slide(middle[1] - y)}) scale(${zoom})`,
            "--zoom": zoom,
            "--height": geometry.height,
          }}
          backdrop={
            <div class="link-wood">
              <Rings board={[]} />
            </div>
          }
          overlay={
            <>
              <Places turn={turn} />
              <Piece at={middle}>
                <Bag table={table} turn={turn} />
              </Piece>
            </>
          }
        >
          <Tiles board={board} layers={board.map((lying) => layers.get(`${lying}`) ?? -1)} />
          {FACTS.rings.map((ring) => (
            <Piece key={ring} class={`link-hub link-${ring}`} at={geometry.centreOf(ring)}>
              {party.includes(ring) && <Sparks />}
              {(turn.ring ?? ring) === ring && (
                <button type="button" onClick={() => turn.look(turn.ring ? undefined : ring)}>
                  <Hub
                    {...{ ring, board }}
                    table={{ seat: table.seat, seats: table.seats, onePhone: table.onePhone }}
                    closed={closed.find((event) => event.ring === ring)}
                    close={Boolean(turn.ring)}
                  />
                </button>
              )}
            </Piece>
          ))}
          {table.seats.map((who, seat) => {
            const [tile, space = 0] = pegs.get(seat) ?? [];
            return (
              tile && (
                <Piece
                  key={`${seat} ${tile}`}
                  class="link-peg"
                  at={geometry.layOf(ringOf(tile), space)(0, TRACK + 7)}
                >
                  <Avatar seat={seat} who={who} />
                </Piece>
              )
            );
          })}
        </Board>
      </BoardGeometry.Provider>
      {winners && party.length > 0 && (
        <Trophy table={table} winners={winners} points={Math.max(...scores)} />
      )}
    </div>
  );
}

/** Who laid each tile of this board, as far back as the table remembers. */
function laidBy({ recent, view }: LinkTable): Map<string, number> {
  const seats = new Map<string, number>();
  for (const event of recent.flat()) {
    if (event.type === "dealt" && event.round === view.round) seats.clear();
    if (event.type === "laid") seats.set(`${[event.tile, event.space]}`, event.seat);
  }
  return seats;
}

/** `layers` has the seat that laid each, or -1 if that is not known: one just sent is not. */
const Tiles = still(({ board, layers }: { board: Lying[]; layers: number[] }) => {
  const geometry = useContext(BoardGeometry);
  return (
    <>
      {board.map((lying, index) => {
        const seat = layers[index] ?? -1;
        return (
          <Piece
            key={`${lying}`}
            class={classes({ "link-laid": true, latest: index === board.length - 1 })}
            at={geometry.middleOf(lying)}
            from={seat < 0 ? undefined : avatarOf(seat)}
          >
            <Spot lying={lying} />
          </Piece>
        );
      })}
      <svg class="link-rings" viewBox={`0 0 ${SIZE} ${geometry.height}`} aria-hidden="true">
        <OpenEnds board={board} />
      </svg>
    </>
  );
});

/** In the gap between the rings. When nothing fits, it is the one thing to tap. */
function Bag({ table, turn }: Pick<Props, "table" | "turn">) {
  const { bag } = table.view;
  const move = table.moves.find(([name]) => name !== "lay");
  if (!move || turn.sent)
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
      {turn.pointed === "bag" && <Finger />}
    </button>
  );
}
