import { t } from "../../platform/language";
import { Caption } from "../../ui/board";
import { useYourTurn } from "../../ui/hooks";
import { seatColour } from "../../ui/Seat";
import { turnOf, who } from "../../ui/words";
import { Choices } from "./Choices";
import { Hand } from "./Hand";
import { Round } from "./Round";
import { Fireworks, Sky } from "./Scenery";
import { Teams } from "./Teams";
import { Tower } from "./Tower";
import { after, lastRound, type TowerTable } from "./table";
import { type Choice, useChoice } from "./useChoice";
import { useMoments } from "./useMoments";
import { aboutCard } from "./why";
import { tell } from "./words";
import "./table.css";
import "./controls.css";

export function Screen({ table }: { table: TowerTable }) {
  const { view } = table;
  const choice = useChoice(table);
  const { previews, sent } = choice;
  const mine = table.moves.length > 0;
  const choosing = choice.able.length + previews.length > 0;
  const past = lastRound(table);
  // The event says whether a bot made the move, which the view does not.
  const last = table.recent.at(-1)?.find((event) => event.type === "played") ?? view.last;
  const winner = view.turn === null ? table.outcome?.winners[0] : undefined;
  useMoments(table);
  useYourTurn(mine);
  return (
    <div
      class="playfield tower"
      data-mine={mine}
      data-choosing={choosing}
      style={{ "--own": seatColour(table.seat ?? 0), "--teams": table.seats.length }}
    >
      <Teams table={table} />
      <div class="tower-scene">
        <Sky />
        <p class={`tower-goal ${view.turn === null ? "reached" : ""}`}>
          {t("Get all your climbers to the top first.")}
        </p>
        <Tower
          climbers={sent ? after(view.climbers, sent) : view.climbers}
          safe={view.safe}
          past={sent ? [...past, sent] : past}
          able={choice.able}
          previews={previews}
          pointed={choice.pointed}
          winner={winner}
          onClimber={choice.tapClimber}
          // A story is narrower than a finger, so a tap plays a move only when it is shown alone.
          onLanding={previews.length > 1 ? choice.eye : choice.play}
        />
        {winner !== undefined && <Fireworks />}
      </div>
      <Caption told={choice.card ? aboutCard(table, choice.card) : last && tell(table, last)}>
        <b class={sent && "sent"}>{prompt(table, choice)}</b>
      </Caption>
      <Hand table={table} choice={choice} />
      <Round past={past} />
      {choosing && <Choices table={table} choice={choice} />}
    </div>
  );
}

function prompt(table: TowerTable, { card, able, options }: Choice): string {
  const { view, moves, outcome } = table;
  if (outcome?.resigned) return t("The game is over");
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
  return able.length ? t("Choose a climber") : t("Choose another card");
}
