import { still } from "../../ui/board/still";
import { Card } from "../../ui/Card";
import "./card.css";

/** The deck is one dawn: the higher the card, the warmer its sky and the higher its sun. */
export const MindCard = still(({ value, corner }: { value: number | null; corner?: boolean }) => {
  const light = (value ?? 0) / 100;
  const sun = 121 - light * 20;
  return (
    <Card value={value} face="dawn" hue={218 + light * 146} corner={corner}>
      {[22, 36, 53, 73].map((r) => (
        <circle key={r} class="halo" cx="50" cy={sun} r={r} />
      ))}
      <circle class="sun" cx="50" cy={sun} r="12" />
      <path class="sea" d="M0 114h100v26H0z" />
      <path class="glint" d="M35 119h30M40 124h20M45 129h10" opacity={0.35 + light * 0.6} />
    </Card>
  );
});

export const Held = ({ card }: { card: number }) => <MindCard value={card} />;
