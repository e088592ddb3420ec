import { useLayoutEffect, useState } from "preact/hooks";
import type { Option } from "../../generated/tower";
import { t } from "../../platform/language";
import { useYourTurn } from "../../ui/hooks";
import { seatColour } from "../../ui/Seat";
import { toast } from "../../ui/toasts";
import { turnOf, who } from "../../ui/words";
import { Choices } from "./Choices";
import { Hand } from "./Hand";
import { Round } from "./Round";
import { Fireworks, Sky } from "./Scenery";
import { Teams } from "./Teams";
import { Tower } from "./Tower";
import { lastRound, type Stand, sameStand, type TowerTable } from "./table";
import { type Choice, useChoice } from "./useChoice";
import { useMoments } from "./useMoments";
import { aboutCard, whyNotClimber } from "./why";
import { tell } from "./words";
import "./table.css";
import "./controls.css";

export function Screen({ table }: { table: TowerTable }) {
  const { view } = table;
  const choice = useChoice(table);
  const [eyed, setEyed] = useState<Option>();
  useLayoutEffect(() => setEyed(undefined), [choice.index, choice.named]);
  const previews = eyed && choice.options.includes(eyed) ? [eyed] : choice.options;
  const mine = table.moves.length > 0;
  const choosing = choice.able.length + choice.options.length > 0;
  const past = lastRound(table);
  // The event says whether a bot made the move, which the view does not.
  const last = table.recent.at(-1)?.find((event) => event.type === "played") ?? view.last;
  const winner = view.turn === null ? table.outcome?.winners[0] : undefined;
  useMoments(table);
  useYourTurn(mine);
  const tapClimber = (stand: Stand) => {
    if (!choice.able.some((one) => sameStand(one, stand)))
      return toast(whyNotClimber(table, stand, choice.card));
    setEyed(undefined);
    choice.name(stand);
  };
  return (
    <div
      class="playfield tower"
      data-mine={mine}
      style={{ "--turn": seatColour(view.turn ?? winner ?? 0), "--teams": table.seats.length }}
    >
      <Teams table={table} />
      <div class="tower-scene">
        <Sky />
        <p class={`tower-goal ${view.turn === null ? "reached" : ""}`}>
          {t("Get all your climbers to the top first.")}
        </p>
        <Tower
          climbers={view.climbers}
          safe={view.safe}
          past={choosing ? [] : past}
          able={choice.able}
          previews={previews}
          pointAt={previews.length === 1 || choice.named ? "landing" : "climber"}
          winner={winner}
          onClimber={tapClimber}
          // A story is narrower than a finger, so a tap plays a move only when it is shown alone.
          onLanding={previews.length > 1 ? setEyed : choice.play}
        />
        {winner !== undefined && <Fireworks />}
      </div>
      <div class="tower-caption">
        <p>{choice.card ? aboutCard(table, choice.card) : last && tell(table, last)}</p>
        <b>{prompt(table, choice)}</b>
      </div>
      <Hand table={table} choice={choice} />
      {choosing ? (
        <Choices table={table} choice={choice} eyed={eyed} onEye={setEyed} />
      ) : (
        <Round past={past} />
      )}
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
