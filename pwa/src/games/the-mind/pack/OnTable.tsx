/** What everyone may see, while the phone lies on the table. */

import { useRef } from "preact/hooks";
import { t } from "../../../platform/language";
import { type Size, useIdleFocus, useSize } from "../../../ui/hooks";
import { Icon } from "../../../ui/Icon";
import type { PackView } from "../../game";
import { MindCard } from "../MindCard";
import type { Part } from "./part";
import { Sign } from "./Signs";

const GAP = 8;
const TALL = 1.4;

/** The width at which this many cards are largest, in whatever number of columns. */
function widest(count: number, { width, height }: Size): number {
  const widths = Array.from({ length: count }, (_, index) => {
    const [columns, rows] = [index + 1, Math.ceil(count / (index + 1))];
    return Math.min((width + GAP) / columns - GAP, ((height + GAP) / rows - GAP) / TALL);
  });
  return Math.max(1, Math.floor(Math.max(...widths)) - 1);
}

function Spread({ cards, label }: { cards: (number | null)[]; label: string }) {
  const room = useRef<HTMLUListElement>(null);
  const width = widest(cards.length, useSize(room));
  return (
    <ul
      class="pack-spread"
      ref={room}
      aria-label={label}
      style={{ "--card": `${width}px`, gap: `${GAP}px` }}
    >
      {cards.map((card) => (
        <li key={card}>
          <MindCard value={card} />
          {!card && <span class="unseen">{t("Face down")}</span>}
        </li>
      ))}
    </ul>
  );
}

interface Props {
  pack: PackView;
  part: Part;
  pickUp(): void;
}

export function OnTable({ pack, part: { now, blind }, pickUp }: Props) {
  const { laid, hand } = now;
  const aside = laid && laid.why !== "play";
  return (
    <div class="pack-body">
      <div class={`pack-stage ${aside ? "pack-aside" : ""}`} aria-live="polite">
        {laid ? (
          <Spread
            key={hand.length}
            cards={blind && !aside ? [null] : laid.cards}
            label={aside ? t("Face up, out of play") : t("The pile")}
          />
        ) : (
          <Sign pack={pack} level={now.level} />
        )}
      </div>
      <div class="pack-foot">
        {aside && (
          <p class="pack-reward">
            <Icon name={laid.why === "mistake" ? "heart" : "star"} /> {t("Face up, out of play")}
          </p>
        )}
        {/* Not `once`: a run needs the next card at once, and nothing is under this in the hand. */}
        <button type="button" class="button pack-pick-up" ref={useIdleFocus(true)} onClick={pickUp}>
          {t("My hand ({count})", { count: hand.length })}
        </button>
      </div>
    </div>
  );
}
