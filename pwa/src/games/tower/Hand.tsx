import { t } from "../../platform/language";
import { classes, Finger, PassOn } from "../../ui/board";
import { Card } from "../../ui/Card";
import { useIdleFocus } from "../../ui/hooks";
import { Climber } from "./Climber";
import { TowerCard } from "./TowerCard";
import type { TowerTable } from "./table";
import type { Choice } from "./useChoice";
import { cardName } from "./words";

/** The cards, between the climber of whoever is to play and the deck. */
export function Hand({ table, choice }: { table: TowerTable; choice: Choice }) {
  const { view, moves } = table;
  const first = useIdleFocus(moves.length > 0 && !choice.sent);
  return (
    <div class="tower-dock">
      <span class="tower-next" key={view.turn}>
        <Climber seat={view.turn ?? view.last?.seat ?? 0} />
      </span>
      <fieldset class="tower-hand" aria-label={t("Your hand")}>
        <PassOn table={table} />
        {view.hand.map((card, index) => {
          const usable = view.options.some((option) => option.card === card);
          return (
            <button
              key={`${table.seat} ${card} ${index - view.hand.indexOf(card)}`}
              ref={index === 0 ? first : null}
              type="button"
              class={classes({ usable, sent: choice.sent && index === choice.index })}
              aria-label={
                moves.length && !usable
                  ? t("{card}, cannot be played", { card: cardName(card) })
                  : cardName(card)
              }
              data-card={card}
              aria-pressed={index === choice.index}
              onClick={() => choice.chooseCard(index)}
            >
              <TowerCard card={card} seat={table.seat ?? 0} />
              {index === choice.pointedCard && <Finger />}
            </button>
          );
        })}
      </fieldset>
      <span class="tower-deck">
        <Card value={null} />
        <b aria-hidden="true">{view.deck}</b>
        <span class="unseen">{t("{count} left", { count: view.deck }, "Cards in the deck")}</span>
      </span>
    </div>
  );
}
