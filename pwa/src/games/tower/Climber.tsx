import { still } from "../../ui/board";
import { seatColour } from "../../ui/Seat";
import "./pieces.css";

/** Round, pointed, square and starry: each seat's is known by its outline, without its colour. */
const BUILDS = [
  {
    body: "M10.5 16A6 6 0 1 1 19 9.8a17 17 0 0 1 10 0 6 6 0 1 1 8.5 6.2 16.5 16.5 0 1 1-27 0Z",
    eyes: 22,
  },
  { body: "M21.5 3.5q2.5-4 5 0L42 36q2 6-4 6H10q-6 0-4-6Z", eyes: 26 },
  { body: "M9 14V3l9 7h12l9-7v34q0 5-5 5H14q-5 0-5-5Z", eyes: 22 },
  { body: "m24 1 7.5 11.5L45 16l-8 11 1.5 15L24 38 9.5 42 11 27 3 16l13.5-3.5Z", eyes: 21 },
];

const FEET = "M12 47q0-7 6-7t4 7ZM26 47q-2-7 4-7t6 7Z";
/** Two discs, one either side of the middle. */
const pair = (apart: number, y: number, r: number): string =>
  [24 - apart, 24 + apart].map((x) => `M${x} ${y - r}a${r} ${r} 0 1 0 .01 0Z`).join("");

/** A climber's shapes, on a canvas of 48 by 48. There are only three, since a tap can add many. */
function shapes(seat: number, alarmed?: boolean) {
  const { body, eyes } = BUILDS[seat] ?? { body: "", eyes: 0 };
  const mouth = alarmed ? `M24 ${eyes + 6.1}a3.3 3.9 0 1 0 .01 0Z` : `M19 ${eyes + 7}q5 7 10 0Z`;
  return (
    <>
      <path class="body" d={body + FEET} />
      <path class="eyes" d={pair(5.5, eyes, 4.6)} />
      <path class="face" d={pair(5, eyes - 0.6, 2.3) + mouth} />
    </>
  );
}

/** For a card's picture. Without a seat it is the grey of "any rival". */
export function Figure({ seat, at }: { seat?: number; at?: string }) {
  return (
    <g
      class="tower-figure"
      style={{ color: seat === undefined ? "#9aa0b8" : seatColour(seat) }}
      transform={at}
    >
      {shapes(seat ?? 2)}
    </g>
  );
}

export const Climber = still(({ seat, alarmed }: { seat: number; alarmed?: boolean }) => (
  <svg
    class="tower-climber tower-figure"
    style={{ color: seatColour(seat) }}
    viewBox="0 0 48 48"
    aria-hidden="true"
  >
    {shapes(seat, alarmed)}
  </svg>
));

/** For the cover of a phone passed round. */
export function Piece({ seat }: { seat: number }) {
  return (
    <span class="tower-portrait" style={{ color: seatColour(seat) }}>
      <Climber seat={seat} />
    </span>
  );
}
