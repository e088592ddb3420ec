import { FACTS } from "../../generated/nmbr9";
import { Shower } from "../../ui/board";
import { Numeral } from "../../ui/Numeral";
import { Glyph } from "./Tiles";
import "./finale.css";

/** The box's tiles, tipped out. */
export const Confetti = () => <Shower drop={(nth) => <Glyph number={FACTS.cards[nth] ?? 0} />} />;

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
