import { seatColour } from "../../ui/Seat";
import "./pieces.css";

/** Round, pointed, square and starry: one for each seat. */
const BODIES = [
  "M12 2.5a9.5 9.5 0 1 0 .01 0Z",
  "M12 1 23 21H1Z",
  "M3.5 4h17v17h-17Z",
  "m12 1 3.8 6.2L23 9l-4.5 5.5L19 22l-7-3-7 3 .5-7.5L1 9l7.2-1.8Z",
];

export function Climber({ seat }: { seat: number }) {
  return (
    <svg
      class="tower-climber"
      viewBox="0 0 24 24"
      style={{ color: seatColour(seat) }}
      aria-hidden="true"
    >
      <path class="feet" d="M9 19v4H7.5M15 19v4h1.5" />
      <path class="body" d={BODIES[seat]} />
      <path class="eyes" d={`M9.5 ${seat === 1 ? 13 : 11}v2m5 0v-2`} />
    </svg>
  );
}

export function Shield() {
  return (
    <svg class="tower-shield" viewBox="0 0 24 24" aria-hidden="true">
      <path d="m12 1 10 4c0 9-3 15-10 18C5 20 2 14 2 5Z" />
      <path d="m7.5 11.5 3.5 4 6-7.5" />
    </svg>
  );
}
