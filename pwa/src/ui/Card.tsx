import type { ComponentChildren } from "preact";
import { Numeral } from "./Numeral";

interface Props {
  /** Null shows the back. */
  value: number | null;
  /** A class for the game's own styles of the face. */
  face?: string;
  /** The face's colour, as an angle on the colour wheel. */
  hue?: number;
  /** Put the number in the corner, for a card that is partly covered. */
  corner?: boolean;
  /** Art behind the number: SVG shapes on a canvas of 100 by 140. */
  children?: ComponentChildren;
}

/** A playing card, as wide as the CSS variable `--card`. */
export function Card({ value, face = "", hue = 225, corner, children }: Props) {
  const back = value === null;
  return (
    <span class={`card ${back ? "back" : face} ${corner ? "corner" : ""}`} style={{ "--hue": hue }}>
      <svg class="card-art" viewBox="0 0 100 140" aria-hidden="true">
        {back ? [5, 14, 24, 35].map((r) => <circle key={r} cx="50" cy="70" r={r} />) : children}
      </svg>
      {!back && <Numeral value={value} />}
    </span>
  );
}
