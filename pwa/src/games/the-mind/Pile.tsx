import { useMemo } from "preact/hooks";
import type { View } from "../../generated/the-mind";
import { t } from "../../platform/language";
import { Board, Piece } from "../../ui/board";
import { Icon } from "../../ui/Icon";
import { Avatar, avatarOf } from "../../ui/Seat";
import { Sheet } from "../../ui/Sheet";
import { labelOf } from "../../ui/words";
import type { Beat } from "./beats";
import { MindCard } from "./MindCard";
import { type MindTable, tellMistake } from "./table";
import type { Hand } from "./useHand";

const DRAWN = 4;
const BRIGHTEST = 6;
const HELD_UP = 4;
const whys = () => ({
  skipped: t("skipped"),
  thrown: t("taken by a shuriken"),
  excused: t("set aside at no cost"),
});

interface Props {
  table: MindTable;
  view: View;
  hand: Hand;
  beat: Beat | undefined;
  onClick(): void;
}

export function Pile({ table, view, hand, beat, onClick }: Props) {
  const pile = [...view.pile, ...hand.sent.map((card) => [table.seat ?? 0, card] as const)];
  const faceDown = view.blind && view.phase === "playing" && !beat?.view;
  const top = pile.at(-1);
  const played: number[] = [];
  const run = hand.sent.length ? 0 : Math.min(view.run?.length ?? 0, DRAWN);
  const cards = pile.map(([seat, card], index) => {
    // A run is spread out, so that all its numbers show.
    const spread = index < pile.length - run ? undefined : index - pile.length + (run + 1) / 2;
    // Its place among its player's own cards: that stays the same when close plays are reordered.
    const nth = (played[seat] ?? 0) + 1;
    played[seat] = nth;
    return (
      <Piece
        key={`${seat} ${nth} ${faceDown || card === null}`}
        class={`mind-laid ${spread === undefined ? "" : "in-run"}`}
        style={{ "--tilt": `${((seat * 5 + nth * 7) % 9) - 4}deg`, "--spread": spread ?? 0 }}
        from={
          beat?.kind === "turning" ? undefined : seat === table.seat ? ".mind-play" : avatarOf(seat)
        }
        aria-hidden="true"
      >
        <MindCard
          value={faceDown ? null : card}
          corner={spread !== undefined && index < pile.length - 1}
        />
      </Piece>
    );
  });
  const label = !top
    ? t("The pile: empty")
    : faceDown || top[1] === null
      ? t("The pile: {count, plural, one {# card} other {# cards}} face down", {
          count: pile.length,
        })
      : t("The pile: {card} on top", { card: top[1] });
  const overlay = (
    <>
      {hand.countIn > 0 && <CountIn key={view.go_at} ms={hand.countIn} />}
      {beat?.kind === "shuriken" && (
        <span class="mind-thrown">
          <Icon name="star" />
        </span>
      )}
      {beat?.cards && (
        <div class="mind-held" aria-hidden="true">
          {beat.cards.slice(0, HELD_UP).map(([seat, card]) => (
            <span key={card}>
              <MindCard value={card} />
              <Avatar seat={seat} who={table.seats[seat] ?? { name: "" }} />
            </span>
          ))}
        </div>
      )}
    </>
  );
  return (
    <Board
      class={`mind-pile-area ${beat?.cards ? "holding" : ""}`}
      backdrop={<i class="mind-ripples" />}
      overlay={overlay}
    >
      <button
        type="button"
        class={`mind-pile ${top ? "begun" : ""}`}
        aria-label={label}
        onClick={onClick}
      >
        {view.run && run > 0 && (
          <i class="mind-glow" style={{ "--run": Math.min(view.run.length, BRIGHTEST) }} />
        )}
        {cards.slice(-DRAWN)}
        {top && <span class="mind-height" data-height={pile.length} />}
      </button>
    </Board>
  );
}

/** One ring that closes on the pile. It has no beat, so it gives the table nothing to count by. */
function CountIn({ ms }: { ms: number }) {
  return <i class="mind-count-in" style={useMemo(() => ({ animationDuration: `${ms}ms` }), [])} />;
}

export function Chip({ card, why }: { card: number; why: keyof ReturnType<typeof whys> }) {
  return (
    <span class={`mind-chip ${why}`}>
      {why === "thrown" && <Icon name="star" />}
      {card}
      <span class="unseen"> {whys()[why]}</span>
    </span>
  );
}

export function PileSheet({
  table,
  view,
  onClose,
}: {
  table: MindTable;
  view: View;
  onClose(): void;
}) {
  const laid = (seat: number, card: number | null, key: number, note?: string) => (
    <li key={key}>
      <MindCard value={card} />
      {card === null && <span class="unseen">{t("Face down")}</span>}
      <span class="seat-name">{labelOf(table, seat)}</span>
      {note && <small>{note}</small>}
    </li>
  );
  return (
    <Sheet title={t("The pile")} onClose={onClose}>
      {!view.pile.length && <p class="hint">{t("Nobody has played yet.")}</p>}
      <ol class="mind-spread" aria-label={t("Played, first to last")}>
        {view.pile.map(([seat, card], index) => laid(seat, card, index))}
      </ol>
      {view.face_up && (
        <section>
          <h3 class="label">{t("Face up, out of play")}</h3>
          <ul class="mind-spread">
            {view.face_up.map(([seat, card, why]) => laid(seat, card, card, whys()[why]))}
          </ul>
        </section>
      )}
      {view.mistakes?.map((mistake) => (
        <p key={mistake.card} class="error">
          {tellMistake(table, mistake)}
        </p>
      ))}
    </Sheet>
  );
}
