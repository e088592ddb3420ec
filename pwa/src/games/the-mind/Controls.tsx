import { useRef, useState } from "preact/hooks";
import { CUES, cue } from "../../platform/feedback";
import { t } from "../../platform/language";
import { Fan } from "../../ui/Fan";
import { useIdleFocus } from "../../ui/hooks";
import { Icon, type IconName } from "../../ui/Icon";
import { waitingFor } from "./Caption";
import { MindCard } from "./MindCard";
import { type MindTable, offers } from "./table";
import type { Hand } from "./useHand";

/** Everything under the thumb. Its size depends on the viewport alone, so nothing here moves. */
export function Controls({
  table,
  hand,
  between,
}: {
  table: MindTable;
  hand: Hand;
  between: boolean;
}) {
  if (table.seat === null || table.outcome) return <div class="mind-controls idle" />;
  if (between)
    return (
      <div class="mind-controls between">
        <Ready table={table} />
      </div>
    );
  const side = (move: "pause" | "propose", icon: IconName, label: string) => (
    <button
      type="button"
      class={`mind-side ${move}`}
      disabled={!offers(table, move) || !table.live}
      onClick={(event) => table.move([move], event.timeStamp)}
    >
      <Icon name={icon} />
      {label}
    </button>
  );
  return (
    <div class="mind-controls">
      <div onPointerDown={() => hand.cards.length > 1 && hand.reachHigher()}>
        <Fan label={t("Your other cards")}>
          {hand.cards.slice(1).map((card) => (
            <MindCard key={card} value={card} corner />
          ))}
        </Fan>
      </div>
      <PlayControl hand={hand} />
      {side("pause", "pause", t("Pause"))}
      {side("propose", "star", t("Shuriken"))}
    </div>
  );
}

function PlayControl({ hand }: { hand: Hand }) {
  const [card] = hand.cards;
  const touched = useRef(false);
  return (
    <button
      type="button"
      class={`mind-play ${hand.countIn ? "waiting" : ""}`}
      ref={useIdleFocus(hand.playable)}
      aria-label={
        !card
          ? t("No cards left")
          : hand.countIn
            ? t("Wait to play {card}", { card })
            : t("Play {card}", { card })
      }
      aria-disabled={!hand.playable}
      onPointerDown={(event) => {
        touched.current = true;
        if (event.button === 0) hand.play(event.timeStamp);
      }}
      onClick={(event) => {
        // A keyboard or a screen reader clicks without having touched.
        if (!touched.current) hand.play(event.timeStamp);
        touched.current = false;
      }}
      onKeyDown={(event) => {
        touched.current = false;
        if (event.repeat) event.preventDefault();
      }}
      onContextMenu={(event) => event.preventDefault()}
    >
      {card ? <MindCard key={card} value={card} /> : <small>{t("No cards left")}</small>}
      {card && hand.countIn > 0 && <b class="mind-wait">{t("Wait")}</b>}
    </button>
  );
}

function Ready({ table }: { table: MindTable }) {
  const [sent, setSent] = useState(false);
  const open = offers(table, "ready") && !sent;
  const ready = async () => {
    if (!open) return;
    setSent(true);
    cue(CUES.tap);
    await table.move(["ready"]);
    setSent(false);
  };
  return (
    <>
      <p class="hint" role="status">
        {open
          ? t("Level {level} is dealt when all are ready.", { level: table.view.level })
          : waitingFor(table)}
      </p>
      <button
        type="button"
        class="mind-ready"
        ref={useIdleFocus(open)}
        aria-disabled={!open}
        onClick={ready}
      >
        {!open && <Icon name="check" />}
        {t("Ready")}
      </button>
    </>
  );
}
