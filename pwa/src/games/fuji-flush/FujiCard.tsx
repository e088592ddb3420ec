import { still } from "../../ui/board";
import { Card } from "../../ui/Card";
import "./cards.css";

const SKIES = [265, 5, 205, 335, 150, 245, 22, 285, 180, 312, 225];

/** Near numbers have unlike skies, so that equals stand out. Each has a mountain as high as it is. */
export const FujiCard = still(({ value }: { value: number }) => (
  <Card value={value} face="fuji-view" hue={SKIES[value % SKIES.length]}>
    <g transform={`translate(0 ${(20 - value) * 1.1})`}>
      <path class="slope" d="M-6 130q36-14 48-46h16q12 32 48 46v20H-6z" />
      <path class="snow" d="M42 84h16q3 9 9 17l-10-4-7 7-7-7-10 4q6-8 9-17" />
    </g>
    <path class="water" d="M0 126q12 9 25 0 12 9 25 0 12 9 25 0 12 9 25 0v14H0z" />
  </Card>
));

export const Held = ({ card }: { card: number }) => <FujiCard value={card} />;
