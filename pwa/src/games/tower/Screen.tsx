import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { FACTS, type Option } from "../../generated/tower";
import { Card } from "../../ui/Card";
import { useIdleFocus, useYourTurn } from "../../ui/hooks";
import { flyFrom } from "../../ui/motion";
import { Seat, seatElement } from "../../ui/Seat";
import { capital, isYou, nameOf, whose } from "../../ui/words";
import { Choices } from "./Choices";
import { Climber } from "./Climber";
import { Tower } from "./Tower";
import { TowerCard } from "./TowerCard";
import { homeCount, type TowerTable } from "./table";
import { type Choice, useChoice } from "./useChoice";
import { useMoments } from "./useMoments";
import { explain, standing, tell } from "./words";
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
      <ul class="top-bar seats" aria-label="Players">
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
  if (view.turn === null) return `All home for ${nameOf(table, outcome?.winners[0] ?? 0)}!`;
  if (!moves.length) return `${capital(whose(table, view.turn))} turn`;
  if (moves[0]?.[0] === "discard") return "No card can be played. Discard one.";
  if (!card) return `${capital(whose(table, view.turn))} turn: choose a card`;
  if (options.length) return "Choose a move";
  return able.length ? "Choose a climber" : "No climber can use this card now";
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
    <fieldset class="tower-hand" aria-label="Your hand">
      {view.hand.map((card, index) => {
        const usable = view.options.some((option) => option.card === card);
        return (
          <button
            key={`${card} ${index - view.hand.indexOf(card)}`}
            ref={index === 0 ? first : null}
            type="button"
            class={usable ? "usable" : ""}
            aria-label={`${capital(card)}${moves.length && !usable ? ", cannot be played" : ""}`}
            aria-pressed={index === choice.index}
            onClick={() => choice.chooseCard(index)}
          >
            <TowerCard card={card} />
          </button>
        );
      })}
      {table.seat === null && !table.onePhone && <p class="hint">You are watching.</p>}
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
        <small>{deck} left</small>
      </div>
      {last && (
        <div ref={pile}>
          <TowerCard card={last.card} />
          <small>
            <Climber seat={last.seat} /> played
          </small>
        </div>
      )}
    </div>
  );
}
