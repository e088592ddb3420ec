import { FACTS } from "../../generated/nmbr9";
import { Numeral } from "../../ui/Numeral";
import { Glyph } from "./Tiles";
import "./finale.css";

/** The box's tiles, tipped out. */
export function Confetti() {
  return (
    <div class="nmbr-confetti" aria-hidden="true">
      {FACTS.cards.map((number, order) => (
        <span
          key={order}
          style={{
            left: `${((order * 7) % 20) * 5}%`,
            "--order": (order * 3) % 20,
            "--way": order % 2 ? 1 : -1,
          }}
        >
          <Glyph number={number} />
        </span>
      ))}
    </div>
  );
}

/** Over a finished board, until the result comes up. */
export function Finale({ score, won }: { score: number; won: boolean }) {
  return (
    <>
      {won && <Confetti />}
      <p class="nmbr-final" aria-hidden="true">
        <Numeral value={score} />
      </p>
    </>
  );
}
