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
