/** What only the phone's player may see. */

import { useRef, useState } from "preact/hooks";
import { t } from "../../../platform/language";
import { Confirm } from "../../../ui/Confirm";
import { Button } from "../../../ui/controls";
import { Fan } from "../../../ui/Fan";
import { showSheet } from "../../../ui/history";
import { useIdleFocus, useSize } from "../../../ui/hooks";
import { Icon, type IconName } from "../../../ui/Icon";
import { Asked, Sheet } from "../../../ui/Sheet";
import { once } from "../../../ui/taps";
import { MindCard } from "../MindCard";
import { Onward } from "./Onward";
import type { Part } from "./part";

/** More cards than this in one fan would hide each other's numbers on an upright phone. */
const UPRIGHT_FAN = 6;

export function InHand({ part }: { part: Part }) {
  const { now, blind, take } = part;
  const [lowest, ...others] = now.hand;
  const concerned = Boolean(lowest || now.team);
  const side = (sheet: string, icon: IconName, label: string, possible: boolean) => (
    <button
      type="button"
      class={`pack-${sheet}`}
      disabled={!possible}
      onClick={() => showSheet(sheet)}
    >
      <Icon name={icon} />
      {label}
    </button>
  );
  return (
    <div class="pack-body">
      {lowest ? <Hand part={part} lowest={lowest} others={others} /> : <Emptied part={part} />}
      <div class="pack-foot pack-sides">
        {!blind && side("mistake", "heart", t("Mistake"), concerned)}
        {side("shuriken", "star", t("Shuriken"), concerned && now.team?.shurikens !== 0)}
      </div>
      <Asked name="mistake">{(close) => <Mistake part={part} close={close} />}</Asked>
      <Asked name="shuriken">
        {(close) => (
          <Confirm
            doubt={{
              title: t("Throw a shuriken?"),
              text: t(
                "If all agree, everyone throws it on their own phone, and shows their lowest card.",
              ),
              yes: t("Throw it"),
              harmless: true,
              act() {
                close();
                take(["shuriken"]);
              },
            }}
            onCancel={close}
          />
        )}
      </Asked>
    </div>
  );
}

function Hand({ part, lowest, others }: { part: Part; lowest: number; others: number[] }) {
  const { now, take } = part;
  const stage = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(stage);
  const cut = others.length > UPRIGHT_FAN && height > width ? Math.ceil(others.length / 2) : 0;
  const rows = [others.slice(0, cut), others.slice(cut)].filter((row) => row.length);
  return (
    <div class="pack-stage" ref={stage}>
      <div class="pack-hand">
        {rows.map((row, index) => (
          <Fan key={index} label={t("Your other cards")}>
            {row.map((card) => (
              <MindCard key={card} value={card} corner />
            ))}
          </Fan>
        ))}
        <button
          type="button"
          class="pack-play"
          ref={useIdleFocus(true)}
          aria-label={t("Play {card}", { card: lowest })}
          onClick={once(() => take(["play", Date.now()]))}
        >
          <MindCard value={lowest} />
        </button>
        {now.level === 1 && (
          <p class="hint">{t("When it feels right, tap it and lay your phone down.")}</p>
        )}
      </div>
    </div>
  );
}

function Emptied({ part: { blind, take } }: { part: Part }) {
  return (
    <div class="pack-emptied">
      <h2>{t("No cards left")}</h2>
      <p class="hint">
        {blind
          ? t("When nobody has any, count to three and all tap together.")
          : t("Not a word while the others finish.")}
      </p>
      {blind ? (
        <Onward label={t("Turn the cards over")} act={() => take(["turn", Date.now()])} />
      ) : (
        <Onward label={t("Level cleared")} act={() => take(["clear"])} />
      )}
    </div>
  );
}

/** A card's tap takes every lower one with it. */
function Mistake({ part: { now, take }, close }: { part: Part; close(): void }) {
  const [count, setCount] = useState(0);
  const admit = () => {
    close();
    take(["mistake", count]);
  };
  return (
    <Sheet
      title={t("A mistake")}
      onClose={close}
      footer={
        <Button kind="primary" disabled={!count && !now.team} onClick={once(admit)}>
          {now.team ? t("Lose a life") : t("Put them aside")}
        </Button>
      }
    >
      {now.hand.length > 0 && <p>{t("Tap any cards that are below the one played.")}</p>}
      <div class="pack-choice">
        {now.hand.map((card, index) => (
          <button
            type="button"
            key={card}
            aria-pressed={index < count}
            onClick={() => setCount(index + 1 === count ? index : index + 1)}
          >
            <MindCard value={card} />
            {index < count && <Icon name="check" />}
          </button>
        ))}
      </div>
      <p class="hint">{t("The dealer takes off one life, however many cards were skipped.")}</p>
    </Sheet>
  );
}
