import type { ComponentChildren } from "preact";
import { FACTS } from "../../generated/tower";
import { still } from "../../ui/board";
import { Numeral } from "../../ui/Numeral";
import { Figure } from "./Climber";
import { BURST } from "./Marks";
import { cardName } from "./words";
import "./cards.css";

/** As on a die. Each digit is a place in a grid of three by three, read like a page. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568", "0234568", "01235678"];
const NUMBER_HUES = [335, 4, 24, 128, 176, 208, 240, 296];

/** A small copy of what the card does, in which `seat`'s climber is the one that plays. */
const PICTURES: Record<string, (seat: number) => ComponentChildren> = {
  rampage: (seat) => (
    <>
      <path class="arrow" d="M50 72V14M39 25l11-12 11 12" />
      <path class="bang" d={BURST} transform="translate(29 40)" />
      <path class="bang" d={BURST} transform="translate(49 25)" />
      <Figure at="translate(1 55) rotate(-35) scale(.58)" />
      <Figure at="translate(75 16) rotate(35) scale(.58)" />
      <Figure seat={seat} at="translate(30 62) scale(.84)" />
    </>
  ),
  grapple: (seat) => (
    <>
      <path class="ledge" d="M52 44h40" />
      <Figure at="translate(61 11) scale(.62)" />
      <path class="rope" d="M40 84Q62 84 52 52" />
      <path class="arrow" d="M52 54 45 26M33 38c-2-17 21-22 26-6" />
      <Figure seat={seat} at="translate(8 62) scale(.84)" />
    </>
  ),
  swap: (seat) => (
    <>
      <path class="arrow" d="M22 54q0-26 23-26M37 19l9 9-9 9M79 56q0 28-23 28M64 75l-9 9 9 9" />
      <Figure at="translate(55 11) scale(.74)" />
      <Figure seat={seat} at="translate(8 62) scale(.84)" />
    </>
  ),
  lift: (seat) => (
    <>
      <path class="rope" d="M37 6v28" />
      <path class="cage" d="M12 92V50q25-30 50 0v42Z" />
      <Figure seat={seat} at="translate(17 50) scale(.84)" />
      <path class="arrow" d="m70 23 9-10 9 10M70 89l9 10 9-10" />
      {Array.from({ length: FACTS.lift }, (_, pip) => (
        <circle key={pip} class="pip" cx="79" cy={35 + pip * 14} r="5" />
      ))}
    </>
  ),
};

export const TowerCard = still(({ card, seat = 0 }: { card: string; seat?: number }) => {
  const picture = PICTURES[card];
  if (picture)
    return (
      <span class="card tower-card special" style={{ "--hue": 262 }}>
        <svg class="card-art" viewBox="0 0 100 140" role="img" aria-label={cardName(card)}>
          <path class="band" d="M0 108h100v32H0z" />
          {picture(seat)}
          <text
            x="50"
            y="129"
            textLength={cardName(card).length > 8 ? 88 : undefined}
            lengthAdjust="spacingAndGlyphs"
          >
            {cardName(card)}
          </text>
        </svg>
      </span>
    );
  const number = Number(card);
  return (
    <span class="card tower-card" style={{ "--hue": NUMBER_HUES[number - 1] }}>
      <svg class="card-art" viewBox="0 0 100 140" aria-hidden="true">
        <path class="band" d="M0 0h100v56H86v7H72v-7H57v7H43v-7H28v7H14v-7H0z" />
        {[...(PIPS[number - 1] ?? "")].map(Number).map((place) => (
          <circle
            key={place}
            class="pip"
            cx={26 + (place % 3) * 24}
            cy={79 + Math.floor(place / 3) * 21}
            r="8.5"
          />
        ))}
      </svg>
      <Numeral value={number} />
    </span>
  );
});
