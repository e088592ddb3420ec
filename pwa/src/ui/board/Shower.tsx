import type { ComponentChildren } from "preact";
import "./board.css";

const DROPS = 20;

/** For a win: things that tumble once through their parent. `drop` draws the nth of twenty. */
export function Shower({ drop }: { drop(nth: number): ComponentChildren }) {
  return (
    <div class="shower" aria-hidden="true">
      {Array.from({ length: DROPS }, (_, nth) => (
        <span
          key={nth}
          style={{
            left: `${(100 * ((nth * 7) % DROPS)) / DROPS}%`,
            "--late": ((nth * 3) % DROPS) / DROPS,
            "--way": nth % 2 ? 1 : -1,
          }}
        >
          {drop(nth)}
        </span>
      ))}
    </div>
  );
}
