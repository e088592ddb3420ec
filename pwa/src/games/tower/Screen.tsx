import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { FACTS, type Option } from "../../generated/tower";
import { t } from "../../platform/language";
import { Card } from "../../ui/Card";
import { useIdleFocus, useYourTurn } from "../../ui/hooks";
import { flyFrom } from "../../ui/motion";
import { Seat, seatElement } from "../../ui/Seat";
import { isYou, turnOf, who } from "../../ui/words";
import { Choices } from "./Choices";
import { Climber } from "./Climber";
import { Tower } from "./Tower";
import { TowerCard } from "./TowerCard";
import { homeCount, type TowerTable } from "./table";
import { type Choice, useChoice } from "./useChoice";
import { useMoments } from "./useMoments";
import { cardName, explain, standing, tell } from "./words";
import "./table.css";

export function Screen({ table }: { table: TowerTable }) {
  const { view } = table;
  const choice = useChoice(table);
  const [eyed, setEyed] = useState<Option>();
  useLayoutEffect(() => setEyed(undefined), [choice.index, choice.named]);
  const previews = eyed && choice.options.includes(eyed) ? [eyed] : choice.options;
  const mine = table.moves.length > 0;
  useMoments(table);
  useYourTurn(mine);
  return (
    <div class="playfield tower" data-mine={mine}>
      <ul class="top-bar seats" aria-label={t("Players")}>
        {table.seats.map((who, seat) => (
          <Seat
            key={seat}
            seat={seat}
            who={who}
            among={table.seats}
            you={isYou(table, seat)}
            active={seat === view.turn}
          >
            <span class="tower-team" aria-hidden="true">
              <Climber seat={seat} />
              {homeCount(view.climbers[seat] ?? [])}/{FACTS.climbers}
            </span>
            <span class="unseen">{standing(table, seat)}</span>
          </Seat>
        ))}
      </ul>
      <Tower
        climbers={view.climbers}
        safe={view.safe}
        fallen={view.last?.knocked}
        able={choice.able}
        previews={previews}
        onClimber={(stand) => {
          setEyed(undefined);
          choice.name(stand);
        }}
        // A story is narrower than a finger, so a tap plays a move only when it is shown alone.
        onLanding={previews.length > 1 ? setEyed : choice.play}
      />
      <Caption table={table} choice={choice} />
      <Hand table={table} choice={choice} />
      <div class="tower-side">
        {choice.able.length + choice.options.length > 0 && (
          <Choices table={table} choice={choice} eyed={eyed} onEye={setEyed} />
        )}
        <Piles table={table} />
      </div>
    </div>
  );
}

interface Props {
  table: TowerTable;
  choice: Choice;
}

function prompt({ table, choice: { card, able, options } }: Props): string {
  const { view, moves, outcome } = table;
  if (view.turn === null)
    return t("{who, select, you {All home for you!} other {All home for {who}!}}", {
      who: who(table, outcome?.winners[0] ?? 0),
    });
  if (!moves.length) return turnOf(table, view.turn);
  if (moves[0]?.[0] === "discard") return t("No card can be played. Discard one.");
  if (!card)
    return t("{who, select, you {Your turn: choose a card} other {{who}’s turn: choose a card}}", {
      who: who(table, view.turn),
    });
  if (options.length) return t("Choose a move");
  return able.length ? t("Choose a climber") : t("No climber can use this card now");
}

function Caption(props: Props) {
  const { table, choice } = props;
  const { last } = table.view;
  return (
    <div class="tower-caption">
      <p>{choice.card ? explain(choice.card) : last && tell(table, last)}</p>
      <b>{prompt(props)}</b>
    </div>
  );
}

function Hand({ table, choice }: Props) {
  const { view, moves } = table;
  const first = useIdleFocus(moves.length > 0);
  return (
    <fieldset class="tower-hand" aria-label={t("Your hand")}>
      {view.hand.map((card, index) => {
        const usable = view.options.some((option) => option.card === card);
        return (
          <button
            key={`${card} ${index - view.hand.indexOf(card)}`}
            ref={index === 0 ? first : null}
            type="button"
            class={usable ? "usable" : ""}
            aria-label={
              moves.length && !usable
                ? t("{card}, cannot be played", { card: cardName(card) })
                : cardName(card)
            }
            aria-pressed={index === choice.index}
            onClick={() => choice.chooseCard(index)}
          >
            <TowerCard card={card} />
          </button>
        );
      })}
      {table.seat === null && !table.onePhone && <p class="hint">{t("You are watching.")}</p>}
    </fieldset>
  );
}

function Piles({ table: { view } }: { table: TowerTable }) {
  const { last, deck } = view;
  const pile = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (last) flyFrom(pile.current?.firstElementChild ?? null, seatElement(last.seat), 400);
  }, [last?.seat]);
  return (
    <div class="tower-piles">
      <div class="deck">
        <Card value={null} />
        <small>{t("{count} left", { count: deck }, "Cards in the deck")}</small>
      </div>
      {last && (
        <div ref={pile}>
          <TowerCard card={last.card} />
          <small>
            <Climber seat={last.seat} />{" "}
            {t("played", {}, "After the climber of whoever played this card")}
          </small>
        </div>
      )}
    </div>
  );
}
