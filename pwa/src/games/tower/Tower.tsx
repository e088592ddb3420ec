import { type ComponentChildren, Fragment } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { FACTS } from "../../generated/tower";
import { Board, classes, Finger, Piece, still } from "../../ui/board";
import { seatColour } from "../../ui/Seat";
import { Climber } from "./Climber";
import { Burst, Shield } from "./Marks";
import { follow, type Roped } from "./ropes";
import { type Effect, type Stand, sameStand, struck } from "./table";
import "./wall.css";
import "./face.css";

/** How far apart a team's ropes hang, in lanes. */
const ROPE = 0.2;

interface Props<E> {
  climbers: number[][];
  safe: number[][];
  /** The lowest and highest stories drawn, for a picture of a part of the tower. */
  part?: [number, number];
  /** Moves that have been made, oldest first, to leave their marks. */
  past?: Effect[];
  /** The climbers that can use the chosen card. */
  able?: Stand[];
  /** Moves to draw in advance. */
  previews?: E[];
  /** The climber or the preview that the finger is on. */
  pointed?: Stand | E | undefined;
  winner?: number | undefined;
  onClimber?(stand: Stand): void;
  onLanding?(preview: E): void;
}

/** A picture only: the seats and the choices say all of it in words, and take the keyboard. */
export function Tower<E extends Effect>(props: Props<E>) {
  const { climbers, safe, past = [], able = [], previews = [], pointed } = props;
  const [foot, head] = props.part ?? [0, FACTS.top];
  const teams = useRopes(climbers);
  const ropeOf = ({ seat, start }: Stand) =>
    Math.max(0, teams[seat]?.findIndex(({ story }) => story === start) ?? 0);
  const at = (seat: number, story: number, rope?: number): [number, number] => {
    const middle = ((climbers[seat]?.length ?? 1) - 1) / 2;
    return [seat + 0.5 + ((rope ?? middle) - middle) * ROPE, story - foot];
  };
  /** Something of a climber's, on its rope but at this story. */
  const mark = (kind: string, of: Stand, story: number, inner?: ComponentChildren, more = {}) => (
    <Piece
      key={`${kind} ${of.seat} ${of.start} ${story}`}
      class={`tower-${kind}`}
      at={at(of.seat, story, ropeOf(of))}
      style={{ color: seatColour(of.seat) }}
      data-at={`${of.seat}@${story}`}
      {...more}
    >
      {inner}
    </Piece>
  );
  /** A dot on each story but the last, so that the steps can be counted. */
  const dots = (kind: string, of: Stand, start: number, end: number) =>
    mark(kind, of, Math.min(start, end + 1), null, {
      style: { color: seatColour(of.seat), "--span": Math.abs(end - start) },
    });
  const marks = past.map(({ moved, knocked }) => (
    <Fragment key={JSON.stringify(moved)}>
      {moved.map(({ seat, start, end }) => dots("trail", { seat, start: end }, start, end))}
      {knocked.map(({ seat, start }) => mark("fall", { seat, start: 0 }, start, <Burst />))}
    </Fragment>
  ));
  const choices = [
    ...[...new Set(previews.flatMap(({ moved }) => moved[0]?.end ?? []))].map((story) => (
      <Piece key={story} class="tower-lit" at={[0, story - foot]} {...numbered(story)} />
    )),
    ...previews.map((preview) => (
      <Fragment key={JSON.stringify(preview.moved)}>
        {preview.moved.map((shift) => dots("route", shift, shift.start, shift.end))}
        {preview.knocked.map((fall) => mark("hit", fall, fall.start, <Burst />))}
        {preview.moved.map((shift, order) =>
          mark("landing", shift, shift.end, figure(shift, preview === pointed && !order), {
            onClick: () => props.onLanding?.(preview),
          }),
        )}
      </Fragment>
    )),
    ...able.map((stand) => {
      const idle = previews.length && !previews.some(({ moved }) => sameStand(moved[0], stand));
      return mark("able", stand, stand.start, figure(stand, stand === pointed), {
        class: classes({ "tower-able": true, idle }),
        onClick: () => props.onClimber?.(stand),
      });
    }),
  ];
  const fallen = past.flatMap(({ knocked }) => knocked);
  return (
    <div class="tower-wall" aria-hidden="true">
      <Board
        class={classes({ roofed: head === FACTS.top, grounded: foot === 0 })}
        style={{ "--height": head - foot, "--teams": climbers.length }}
        backdrop={<Stories foot={foot} head={head} />}
        overlay={choices.length ? choices : marks}
      >
        {safe.flatMap((stories, seat) =>
          stories.map((story) =>
            mark("safe", { seat, start: story }, story, <Shield />, { at: at(seat, story) }),
          ),
        )}
        {teams.flatMap((team, seat) =>
          team.map(({ story, from }, rope) => {
            const stand = { seat, start: story };
            const fell = !story && fallen.some((fall) => sameStand(fall, { seat, start: from }));
            const hit = previews.some((preview) => struck(preview, stand));
            const won = seat === props.winner;
            return (
              <Piece
                key={`${seat} ${rope}`}
                class={classes({ "tower-piece": true, moving: story !== from, fell, hit, won })}
                at={at(seat, story, rope)}
                // A head reaches the story above, and is drawn in front of the feet there.
                style={{ zIndex: FACTS.top + 1 - story }}
                data-at={`${seat}@${story}`}
                onClick={() => props.onClimber?.(stand)}
              >
                <Climber seat={seat} alarmed={fell || hit} />
              </Piece>
            );
          }),
        )}
      </Board>
    </div>
  );
}

const figure = ({ seat }: Stand, pointed: boolean) => (
  <>
    <Climber seat={seat} />
    {pointed && <Finger />}
  </>
);

const numbered = (story: number) => ({
  "data-story": story,
  style: { "--story": story, "--odd": story % 2 },
});

const Stories = still(({ foot, head }: { foot: number; head: number }) => (
  <div class="tower-stories">
    {Array.from({ length: head - foot + 1 }, (_, row) => foot + row).map((story) => (
      <div key={story} {...numbered(story)}>
        {story % 3 === 2 && <i />}
      </div>
    ))}
  </div>
));

function useRopes(climbers: number[][]): Roped[][] {
  const teams = useRef<Roped[][]>([]);
  teams.current = useMemo(
    () => climbers.map((stories, seat) => follow(teams.current[seat], stories)),
    [JSON.stringify(climbers)],
  );
  return teams.current;
}
