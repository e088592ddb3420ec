import { useMemo, useRef } from "preact/hooks";
import { FACTS, type Shift } from "../../generated/tower";
import { seatColour } from "../../ui/Seat";
import { Climber, Shield } from "./Climber";
import { follow, type Roped } from "./ropes";
import { type Effect, type Stand, sameStand } from "./table";
import "./tower.css";

interface Props<E> {
  climbers: number[][];
  safe: number[][];
  /** The highest story drawn, for a picture of the tower's foot. */
  height?: number;
  /** The climbers that the last card knocked off. */
  fallen?: Shift[] | undefined;
  /** The climbers that can use the chosen card. */
  able?: Stand[];
  /** Moves to draw in advance. */
  previews?: E[];
  onClimber?(stand: Stand): void;
  onLanding?(preview: E): void;
}

/** A picture only: the seats and the choices say all of it in words, and take the keyboard. */
export function Tower<E extends Effect>(props: Props<E>) {
  const { climbers, safe, height = FACTS.top, fallen = [], able = [], previews = [] } = props;
  const teams = useRopes(climbers);
  const ropeOf = ({ seat, start }: Stand) =>
    teams[seat]?.findIndex(({ story }) => story === start) ?? 0;
  const at = (seat: number, rope: number, story: number, other = story) => ({
    color: seatColour(seat),
    "--x": (seat + (rope + 1) / (FACTS.climbers + 1)) / climbers.length,
    "--story": story,
    "--low": Math.min(story, other),
    "--span": Math.abs(story - other),
  });
  const doomed = previews.flatMap(({ knocked }) => knocked);
  return (
    <div
      class={`tower-wall ${height === FACTS.top ? "whole" : ""}`}
      style={{ "--height": height, "--teams": climbers.length }}
      aria-hidden="true"
    >
      <div class="tower-stories">
        {Array.from({ length: height + 1 }, (_, story) => (
          <div
            key={story}
            class={previews.some(({ moved }) => moved[0]?.end === story) ? "lit" : ""}
            data-story={story}
          />
        ))}
      </div>
      <div class="tower-face">
        {safe.flatMap((stories, seat) =>
          stories.map((story) => (
            <span key={`${seat} ${story}`} class="tower-safe" style={at(seat, 1.5, story)}>
              <Shield />
            </span>
          )),
        )}
        {teams.flatMap((team, seat) =>
          team.flatMap(({ story, from }, rope) => {
            const stand = { seat, start: story };
            const fell = fallen.some((fall) => sameStand(fall, { seat, start: from }));
            const ready = rope === ropeOf(stand) && able.some((one) => sameStand(one, stand));
            const swap = previews.find(({ moved }) => sameStand(moved[1], stand));
            const hit = doomed.some((fall) => sameStand(fall, stand));
            return [
              story !== from && !able.length && (
                <i
                  key={`trail ${seat} ${rope} ${from} ${story}`}
                  class={`tower-trail ${fell ? "fell" : ""}`}
                  style={at(seat, rope, from, fell ? from : story)}
                />
              ),
              <span
                key={`${seat} ${rope}`}
                class={`tower-piece ${fell ? "fell" : ""} ${ready ? "able" : ""} ${hit ? "hit" : ""} ${swap ? "partner" : ""}`}
                style={at(seat, rope, story)}
                data-climber={`${seat}@${story}`}
                aria-hidden="true"
                onClick={() => (swap ? props.onLanding?.(swap) : props.onClimber?.(stand))}
              >
                <Climber seat={seat} />
              </span>,
            ];
          }),
        )}
        {previews.flatMap((preview) =>
          preview.moved.map((shift) => {
            const { seat, start, end } = shift;
            const style = at(seat, ropeOf(shift), end, start);
            return (
              <div key={`${JSON.stringify(preview.moved)} ${seat}`}>
                <i class="tower-route" style={style} />
                <span
                  class="tower-landing"
                  style={style}
                  data-landing={`${seat}@${end}`}
                  aria-hidden="true"
                  onClick={() => props.onLanding?.(preview)}
                >
                  <Climber seat={seat} />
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
