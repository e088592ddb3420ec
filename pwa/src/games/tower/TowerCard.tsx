import { Card } from "../../ui/Card";
import { cardName } from "./words";
import "./pieces.css";

const SIGNS: Record<string, [hue: number, path: string]> = {
  rampage: [0, "m32 42 18-18 18 18M32 62l18-18 18 18M32 82l18-18 18 18M18 54h-4m68 0h4"],
  grapple: [150, "M50 22v50M26 50c0-34 48-34 48 0l-8-6M26 50l8-6M50 72a7 7 0 1 0 .1 0"],
  swap: [290, "M35 84V26L22 40m13-14 13 14M65 26v58L52 70m13 14 13-14"],
  lift: [35, "M27 22h46v66H27zM40 47l10-11 10 11M40 63l10 11 10-11"],
};

export function TowerCard({ card }: { card: string }) {
  const sign = SIGNS[card];
  if (!sign)
    return (
      <Card value={Number(card)} hue={200 + 6 * Number(card)}>
        <path class="tower-battlement" d="M0 140v-26h14v9h12v-9h18v9h12v-9h18v9h12v-9h14v26z" />
      </Card>
    );
  return (
    <span class="card tower-special" style={{ "--hue": sign[0] }}>
      <svg class="card-art" viewBox="0 0 100 140" role="img" aria-label={cardName(card)}>
        <path class="tower-battlement" d="M0 102h100v38H0z" />
        <path class="sign" d={sign[1]} />
        <text
          x="50"
          y="126"
          textLength={cardName(card).length > 8 ? 88 : undefined}
          lengthAdjust="spacingAndGlyphs"
        >
          {cardName(card)}
        </text>
      </svg>
    </span>
  );
}
