import { CUES, cue } from "../../platform/feedback";
import { t } from "../../platform/language";
import { Finger } from "../../ui/board";
import { Fan } from "../../ui/Fan";
import { useIdleFocus } from "../../ui/hooks";
import { Icon, type IconName } from "../../ui/Icon";
import { useTurn } from "../turn";
import { MindCard } from "./MindCard";
import { waitingFor } from "./Prompt";
import { leadsTo, type MindTable, offers } from "./table";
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
      {leadsTo(table, move) && <Finger />}
    </button>
  );
  return (
    <div class="mind-controls">
      {/* biome-ignore lint/a11y: it only explains why a tap did nothing */}
      <div onClick={() => hand.cards.length > 1 && hand.reachHigher()}>
        <Fan label={t("Your other cards")}>
          {hand.cards.slice(1).map((card) => (
            <MindCard key={card} value={card} corner />
          ))}
        </Fan>
      </div>
      <PlayControl hand={hand} pointed={leadsTo(table, "play")} />
      {side("pause", "pause", t("Pause"))}
      {side("propose", "star", t("Shuriken"))}
    </div>
  );
}

function PlayControl({ hand, pointed }: { hand: Hand; pointed: boolean }) {
  const [card] = hand.cards;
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
      // For a keyboard or a screen reader. A finger's click never gets here: see `useThumb`.
      onClick={(event) => hand.play(event.timeStamp)}
      onKeyDown={(event) => event.repeat && event.preventDefault()}
    >
      {card ? <MindCard key={card} value={card} /> : <small>{t("No cards left")}</small>}
      {card && hand.countIn > 0 && <b class="mind-wait">{t("Wait")}</b>}
      {pointed && <Finger />}
    </button>
  );
}

function Ready({ table }: { table: MindTable }) {
  const turn = useTurn(table, [], () => undefined);
  const open = offers(table, "ready") && !turn.sent;
  const ready = () => {
    if (!open) return;
    cue(CUES.tap);
    turn.send(["ready"]);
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
        {leadsTo(table, "ready") && <Finger />}
      </button>
    </>
  );
}
