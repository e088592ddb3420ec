import "./pieces.css";

export const BURST =
  "m12 0 2.5 7L21 3l-3 7 6 2.5-6.5 2L21 21l-7-3-2 6-2.5-6L3 21l3-6.5L0 12l6.5-2.5L3 3l6.5 3.5Z";

export function Shield() {
  return (
    <svg class="tower-shield" viewBox="0 0 24 24" aria-hidden="true">
      <path d="m12 1 10 4c0 9-3 15-10 18C5 20 2 14 2 5Z" />
      <path d="m7.5 11.5 3.5 4 6-7.5" />
    </svg>
  );
}

/** Where a climber was knocked off, or would be. */
export function Burst() {
  return (
    <svg class="tower-burst" viewBox="0 0 24 24" aria-hidden="true">
      <path d={BURST} />
    </svg>
  );
}

/** Shows what to tap next, to a player who cannot read the prompt. */
export function Finger() {
  return (
    <span class="tower-finger" aria-hidden="true">
      <svg viewBox="0 0 32 36" aria-hidden="true">
        <path d="M10 21V5a3 3 0 0 1 6 0v8q4-2 5 1.5 4-1.5 4.5 2Q30 16 30 20v5q0 9-9 9h-3q-4 0-7-4l-8-9c-1-3 3-5 7 0Z" />
      </svg>
    </span>
  );
}
