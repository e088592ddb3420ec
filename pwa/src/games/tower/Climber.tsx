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

/** A climber's shapes, on a canvas of 48 by 48. Without a seat it is the grey of "any rival". */
export function Figure({ seat, at }: { seat?: number; at?: string }) {
  const { body, eyes } = BUILDS[seat ?? 2] ?? { body: "", eyes: 0 };
  return (
    <g
      class="tower-figure"
      style={{ color: seat === undefined ? "#9aa0b8" : seatColour(seat) }}
      transform={at}
    >
      <path class="feet" d="M12 47q0-7 6-7t4 7ZM36 47q0-7-6-7t-4 7Z" />
      <path class="body" d={body} />
      <g class="face" transform={`translate(24 ${eyes})`}>
        <circle class="eye" cx="-5.5" r="4.6" />
        <circle class="eye" cx="5.5" r="4.6" />
        <path class="pupils" d="M-5 -1v.8M5 -1v.8" />
        <path class="smile" d="M-4.5 7.5q4.5 5.5 9 0Z" />
        <ellipse class="gasp" cy="10" rx="2.8" ry="3.4" />
      </g>
    </g>
  );
}

export function Climber({ seat }: { seat: number }) {
  return (
    <svg class="tower-climber" viewBox="0 0 48 48" aria-hidden="true">
      <Figure seat={seat} />
    </svg>
  );
}

/** For the cover of a phone passed round. */
export function Piece({ seat }: { seat: number }) {
  return (
    <span class="tower-portrait" style={{ color: seatColour(seat) }}>
      <Climber seat={seat} />
    </span>
  );
}
