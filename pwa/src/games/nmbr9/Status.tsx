import { FACTS } from "../../generated/nmbr9";
import { t } from "../../platform/language";
import { still } from "../../ui/board";
import { Numeral } from "../../ui/Numeral";
import { seatColour } from "../../ui/Seat";
import { toast } from "../../ui/toasts";
import { pointsInWords, rich } from "../../ui/words";
import { Who } from "./Players";
import { colourOf, Glyph } from "./Tiles";
import type { NmbrTable } from "./table";

const NUMBERS = [...new Set(FACTS.cards)];

/** `scored` is the seat whose score is here, and not among the players'. */
export function Status({ table, scored }: { table: NmbrTable; scored: number | null }) {
  const { view, seats, best } = table;
  const score = view.boards[scored ?? -1]?.score ?? 0;
  return (
    <div class="top-bar nmbr-status">
      {view.card !== null && (
        <span class="nmbr-card" key={view.round} style={{ background: colourOf(view.card) }}>
          <Numeral value={view.card} />
        </span>
      )}
      <div class="grow">
        <p>
          {rich("<b>Tile {round}</b> of {rounds}", { round: view.round, rounds: FACTS.rounds })}
        </p>
        <p class="nmbr-goal">{t("Stack high: score number × level")}</p>
      </div>
      {seats.length === 1 && (
        <p class="nmbr-solo">
          <b key={score}>{pointsInWords(score)}</b>
          {best !== undefined && <small>{t("Best {best}", { best })}</small>}
        </p>
      )}
      {seats.length > 1 && scored !== null && (
        <p class="nmbr-own" style={{ "--seat": seatColour(scored) }}>
          <Who table={table} seat={scored} />
          <b key={score} aria-hidden="true">
            {score}
          </b>
          <span class="unseen">{pointsInWords(score)}</span>
        </p>
      )}
    </div>
  );
}

export const ToCome = still(({ cards }: { cards: number[] }) => (
  <div
    class="nmbr-to-come"
    role="img"
    aria-label={
      cards.length
        ? t("Still to come: {cards}", { cards: cards.join(", ") })
        : t("Still to come: none")
    }
    onPointerUp={() => toast(t("Each dot is a tile still to come. The cards decide the order."))}
  >
    {NUMBERS.map((number) => {
      const left = cards.filter((card) => card === number);
      return (
        <span key={number} class={left.length ? "" : "gone"}>
          <Glyph number={number} />
          <span>
            <Numeral value={number} />
            {left.map((_, index) => (
              <i key={index} />
            ))}
          </span>
        </span>
      );
    })}
  </div>
));
