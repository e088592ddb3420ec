import { still } from "../../ui/board";
import "./scenery.css";

const STARS =
  "M6 9h.1M17 30h.1M28 5h.1M41 22h.1M57 8h.1M69 27h.1M81 12h.1M94 33h.1M3 47h.1M97 4h.1";
const SPARKS = 12;
/** Each firework's place, in hundredths of its box, and its colour. */
const ROCKETS: [x: number, y: number, colour: string][] = [
  [22, 22, "#ffd98a"],
  [76, 16, "#8fe3f5"],
  [50, 42, "#ff9cbc"],
  [16, 60, "#b4f0a4"],
  [82, 54, "#ffd98a"],
];

/** The evening behind the tower. */
export const Sky = still(() => (
  <div class="tower-sky" aria-hidden="true">
    <svg class="stars" viewBox="0 0 100 50" preserveAspectRatio="none" aria-hidden="true">
      <path d={STARS} />
    </svg>
    <svg class="hills" viewBox="0 0 100 20" preserveAspectRatio="none" aria-hidden="true">
      <path fill="#6b4577" d="M0 3Q8-2 20 7T48 6 76 7 100 1v19H0Z" />
      <path fill="#39406a" d="M0 10q14-4 30 3t38-1 32-3v11H0Z" />
    </svg>
  </div>
));

export function Fireworks() {
  return (
    <div class="tower-fireworks" aria-hidden="true">
      {ROCKETS.map(([x, y, color], order) => (
        <span key={order} style={{ left: `${x}%`, top: `${y}%`, color, "--order": order }}>
          <svg viewBox="-50 -50 100 100" aria-hidden="true">
            {Array.from({ length: SPARKS }, (_, spark) => (
              <path
                key={spark}
                d={spark % 2 ? "M0 14v12m0 8v.1" : "M0 22v16m0 9v.1"}
                transform={`rotate(${(spark * 360) / SPARKS})`}
              />
            ))}
          </svg>
        </span>
      ))}
    </div>
  );
}
