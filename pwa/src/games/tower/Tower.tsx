import { useMemo, useRef } from "preact/hooks";
import { FACTS } from "../../generated/tower";
import { seatColour } from "../../ui/Seat";
import { Climber } from "./Climber";
import { Burst, Finger, Shield } from "./Marks";
import { follow, type Roped } from "./ropes";
import { type Effect, type Stand, sameStand } from "./table";
import "./wall.css";
import "./face.css";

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
  /** What the finger points at. */
  pointAt?: "climber" | "landing" | undefined;
  winner?: number | undefined;
  onClimber?(stand: Stand): void;
  onLanding?(preview: E): void;
}

const classes = (all: Record<string, unknown>): string =>
  Object.keys(all)
    .filter((name) => all[name])
    .join(" ");

/** A picture only: the seats and the choices say all of it in words, and take the keyboard. */
export function Tower<E extends Effect>(props: Props<E>) {
  const { climbers, safe, past = [], able = [], previews = [], pointAt } = props;
  const [foot, head] = props.part ?? [0, FACTS.top];
  const teams = useRopes(climbers);
  const ropeOf = ({ seat, start }: Stand) =>
    Math.max(0, teams[seat]?.findIndex(({ story }) => story === start) ?? 0);
  const at = (seat: number, rope: number, story: number, other = story) => ({
    color: seatColour(seat),
    "--lane-number": seat,
    "--rope": rope - ((climbers[seat]?.length ?? 1) - 1) / 2,
    "--story": story - foot,
    "--low": Math.min(story, other) - foot,
    "--span": Math.abs(story - other),
  });
  const doomed = previews.flatMap(({ knocked }) => knocked);
  const fallen = past.at(-1)?.knocked ?? [];
  return (
    <div
      class={classes({ "tower-wall": true, roofed: head === FACTS.top, grounded: foot === 0 })}
      style={{ "--height": head - foot, "--teams": climbers.length }}
      aria-hidden="true"
    >
      <div class="tower-stories">
        {Array.from({ length: head - foot + 1 }, (_, row) => foot + row).map((story) => (
          <div
            key={story}
            class={previews.some(({ moved }) => moved[0]?.end === story) ? "lit" : ""}
            style={{ "--story": story }}
            data-story={story}
          >
            {story % 3 === 2 && <i />}
          </div>
        ))}
      </div>
      <div class="tower-face">
        {safe.flatMap((stories, seat) =>
          stories.map((story) => (
            <span key={`${seat} ${story}`} class="tower-safe" style={at(seat, 0, story)}>
              <Shield />
            </span>
          )),
        )}
        {past.flatMap(({ moved, knocked }) => [
          ...moved.map(({ seat, start, end }) => (
            <i
              key={`trail ${seat} ${start} ${end}`}
              class="tower-trail"
              style={at(seat, ropeOf({ seat, start: end }), start, end)}
            />
          )),
          ...knocked.map(({ seat, start }) => (
            <span
              key={`fall ${seat} ${start}`}
              class="tower-fall"
              style={at(seat, ropeOf({ seat, start: 0 }), start)}
              data-fall={`${seat}@${start}`}
            >
              <Burst />
            </span>
          )),
        ])}
        {teams.flatMap((team, seat) =>
          team.map(({ story, from }, rope) => {
            const stand = { seat, start: story };
            const first = rope === ropeOf(stand);
            const swap = previews.find(({ moved }) => sameStand(moved[1], stand));
            const hit = doomed.some((fall) => sameStand(fall, stand));
            const ready = first && able.some((one) => sameStand(one, stand));
            return (
              <span
                key={`${seat} ${rope}`}
                class={classes({
                  "tower-piece": true,
                  fell: fallen.some((fall) => sameStand(fall, { seat, start: from })),
                  moving: story !== from,
                  able: ready,
                  aside:
                    ready &&
                    !previews.some(({ moved }) => sameStand(moved[0], stand)) &&
                    previews.length > 0,
                  hit,
                  partner: swap,
                  won: seat === props.winner,
                })}
                style={at(seat, rope, story)}
                data-climber={`${seat}@${story}`}
                aria-hidden="true"
                onClick={() => (swap ? props.onLanding?.(swap) : props.onClimber?.(stand))}
              >
                <Climber seat={seat} />
                {hit && <Burst />}
                {ready && pointAt === "climber" && sameStand(able.at(-1), stand) && <Finger />}
              </span>
            );
          }),
        )}
        {previews.flatMap((preview) =>
          preview.moved.map((shift, order) => {
            const { seat, start, end } = shift;
            const style = at(seat, ropeOf(shift), end, start);
            return (
              <div key={`${JSON.stringify(preview.moved)} ${seat}`}>
                <i class="tower-route" style={style} />
                <span
                  class={classes({ "tower-landing": true, pointed: pointAt === "landing" })}
                  style={style}
                  data-landing={`${seat}@${end}`}
                  aria-hidden="true"
                  onClick={() => props.onLanding?.(preview)}
                >
                  <Climber seat={seat} />
                  {pointAt === "landing" && order === 0 && preview === previews[0] && <Finger />}
                </span>
              </div>
            );
          }),
        )}
      </div>
    </div>
  );
}

function useRopes(climbers: number[][]): Roped[][] {
  const teams = useRef<Roped[][]>([]);
  teams.current = useMemo(
    () => climbers.map((stories, seat) => follow(teams.current[seat], stories)),
    [JSON.stringify(climbers)],
  );
  return teams.current;
}
