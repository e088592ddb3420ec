import { useMemo } from "preact/hooks";
import type { CloseCall, Recap } from "../../generated/the-mind";
import { locale, t } from "../../platform/language";
import { seatColour } from "../../ui/Seat";
import { capital, labelOf } from "../../ui/words";
import { placeLabels } from "./labels";
import { type MindTable, owned, tellMistake } from "./table";

/** A shape for each seat, so that colour is never the only clue. */
const SHAPES = [
  "M-4.5 0a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0",
  "M-4-4h8v8h-8z",
  "M0-5.5 5 4H-5z",
  "M0-5.5 5.5 0 0 5.5-5.5 0z",
];
const STAR = "m1-7 1 5.5L7 1 1.5 2-1 7l-1-5.5L-7-1l5.5-1z";
const [LEFT, RIGHT, TOP, BOTTOM] = [28, 306, 18, 132];
const LABEL_AREA = { left: LEFT, right: RIGHT + 6, top: 0, bottom: BOTTOM + 6 };
/** A label any farther from its mark is tied to it by a line. */
const BESIDE = 15;

export const seconds = (ms: number): string => {
  const digits = ms && (ms < 95 ? 2 : ms < 10_000 ? 1 : 0);
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return t("{seconds} s", { seconds: (ms / 1000).toLocaleString(locale.value, options) });
};

export const tellCloseCall = (table: MindTable, { first, second, ms }: CloseCall): string =>
  capital(
    t("{first} beat {second} by {time}.", {
      first: owned(table, [first]),
      second: owned(table, [second]),
      time: seconds(ms),
    }),
  );

/** A level as a picture: each card against the time at which it left its hand. */
export function RecapView({ table, recap }: { table: MindTable; recap: Recap }) {
  const { marks, mistakes = [], closest } = recap;
  const length = Math.max(1000, ...marks.map(([, , ms]) => ms));
  const points = marks.map(([seat, card, ms, how]) => ({
    seat,
    card,
    how,
    x: LEFT + 8 + (ms / length) * (RIGHT - LEFT - 16),
    y: BOTTOM - (card / 100) * (BOTTOM - TOP),
    wrong: mistakes.some((mistake) => mistake.card === card),
  }));
  const spots = useMemo(() => placeLabels(points, LABEL_AREA), [String(marks)]);
  const labels = points.map((point, index) => ({ ...point, spot: spots[index] ?? point }));
  const story = marks.map(([seat, card, ms, how]) =>
    t(
      `{how, select, played {{card} played at {time}} skipped {{card} skipped at {time}}
      thrown {{card} thrown at {time}} other {{card} excused at {time}}}`,
      { how, card: owned(table, [[seat, card]]), time: seconds(ms) },
    ),
  );
  const has = (...kinds: string[]) => points.some(({ how }) => kinds.includes(how));
  return (
    <div class="mind-recap">
      <svg
        viewBox="0 0 312 150"
        role="img"
        aria-label={t("Level {level}: {story}", { level: recap.level, story: story.join(", ") })}
      >
        {[0, 50, 100].map((card) => {
          const y = BOTTOM - (card / 100) * (BOTTOM - TOP);
          return (
            <g key={card}>
              <path class="rule" d={`M${LEFT} ${y}H${RIGHT}`} />
              <text x={LEFT - 6} y={y + 3} text-anchor="end">
                {card}
              </text>
            </g>
          );
        })}
        <text x={LEFT} y="147">
          {seconds(0)}
        </text>
        <text x={RIGHT} y="147" text-anchor="end">
          {seconds(length)}
        </text>
        <polyline
          points={points
            .filter(({ how }) => how === "played")
            .map(({ x, y }) => `${x},${y}`)
            .join(" ")}
        />
        {labels
          .filter(({ x, y, spot }) => Math.hypot(spot.x - x, spot.y - y) > BESIDE)
          .map(({ card, seat, x, y, spot }) => (
            <path
              key={card}
              class="leader"
              d={`M${x} ${y}L${spot.x} ${spot.y}`}
              stroke={seatColour(seat)}
            />
          ))}
        {points.map((point) => (
          <g
            key={point.card}
            transform={`translate(${point.x} ${point.y})`}
            style={{ color: seatColour(point.seat) }}
          >
            {point.wrong && <circle class="wrong" r="8.5" />}
            <path
              class={`mark ${point.how}`}
              d={point.how === "thrown" ? STAR : SHAPES[point.seat]}
            />
          </g>
        ))}
        {labels.map(({ card, seat, spot }) => (
          <text key={card} class="value" {...spot} dy="3.5" style={{ color: seatColour(seat) }}>
            {card}
          </text>
        ))}
      </svg>
      <ul class="mind-legend" aria-hidden="true">
        {table.seats.map((who, seat) => (
          <Key
            key={who.name}
            d={SHAPES[seat]}
            class="mark"
            colour={seatColour(seat)}
            label={labelOf(table, seat)}
          />
        ))}
        {mistakes.length > 0 && <Key d={SHAPES[0]} class="wrong" label={t("too soon")} />}
        {has("skipped", "excused") && (
          <Key d={SHAPES[1]} class="mark skipped" label={t("skipped")} />
        )}
        {has("thrown") && <Key d={STAR} class="mark" label={t("shuriken")} />}
      </ul>
      {closest && <p>{tellCloseCall(table, closest)}</p>}
      {mistakes.map((mistake) => (
        <p key={mistake.card} class="hint">
          {tellMistake(table, mistake)}
        </p>
      ))}
    </div>
  );
}

function Key({
  d,
  class: look,
  colour,
  label,
}: {
  d: string | undefined;
  class: string;
  colour?: string;
  label: string;
}) {
  return (
    <li>
      <svg viewBox="-7 -7 14 14" style={{ color: colour }} aria-hidden="true">
        <path class={look} d={d} />
      </svg>
      {label}
    </li>
  );
}
