import "./board.css";

/** Shows what to tap next, without words. Its tip is on whatever it is put in. */
export function Finger() {
  return (
    <span class="finger" aria-hidden="true">
      <svg viewBox="0 0 32 36" aria-hidden="true">
        <path d="M10 21V5a3 3 0 0 1 6 0v8q4-2 5 1.5 4-1.5 4.5 2Q30 16 30 20v5q0 9-9 9h-3q-4 0-7-4l-8-9c-1-3 3-5 7 0Z" />
      </svg>
    </span>
  );
}
