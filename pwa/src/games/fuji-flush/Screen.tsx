import { CUES, cue } from "../../platform/feedback";
import { t } from "../../platform/language";
import { Caption, Commit, Finger, PassOn } from "../../ui/board";
import { Card } from "../../ui/Card";
import { useYourTurn } from "../../ui/hooks";
import { announce, toast } from "../../ui/toasts";
import { named, turnOf, who } from "../../ui/words";
import { useTurn } from "../turn";
import { Hand } from "./Hand";
import { Pond } from "./Pond";
import { placesOf, previewed } from "./places";
import { Mountain, Petals } from "./Scenery";
import type { FujiTable } from "./table";
import { useMoments } from "./useMoments";
import { tellMove, tellPlay, tellWin } from "./words";

export function Screen({ table }: { table: FujiTable }) {
  const { view, seat, recent, outcome } = table;
  const mine = table.moves.length > 0;
  const turn = useTurn(table, [mine, `${view.hand} ${view.table}`], ([, card]) =>
    view.hand.indexOf(card),
  );
  const playAt = (place = -1) =>
    view.plays.find(
      ({ card }) => card === view.hand[place] && table.moves.some((move) => move[1] === card),
    );
  const play = playAt(turn.chosen);
  const led = table.lead?.some(([, card]) => card === play?.card);
  const choose = (place: number) => {
    const tried = playAt(place);
    if (!tried) return toast(whyNot(table));
    if (!turn.open) return;
    cue(CUES.tap);
    announce(tellPlay(table, tried));
    turn.choose(place);
  };
  const send = () => play && turn.open && turn.send(["play", play.card]);
  useMoments(table);
  useYourTurn(mine);

  const places = placesOf(view.groups, recent);
  const lastMove = (
    <>
      {tellMove(table, recent.at(-1) ?? [])} <b>{lastCards(table)}</b>
    </>
  );
  const title = outcome || view.turn === null ? t("Game over") : turnOf(table, view.turn);
  return (
    <div class={`playfield fuji ${mine ? "mine" : ""}`}>
      <Mountain risen={Boolean(outcome)} />
      <div class="top-bar">
        <div class="fuji-title">
          <h2>{title}</h2>
          <p>{t("Get rid of every card")}</p>
        </div>
        <p class="fuji-deck">
          <Card value={null} />
          <span aria-hidden="true">{view.deck}</span>
          <span class="unseen">
            {t("{count, plural, one {# card} other {# cards}} in the deck", { count: view.deck })}
          </span>
        </p>
      </div>
      <Pond
        table={table}
        places={play && seat !== null ? previewed(places, play, seat, Boolean(turn.sent)) : places}
      />
      {outcome && <Petals />}
      <Caption told={play ? tellPlay(table, play) : lastMove} />
      <div class="fuji-controls">
        {outcome && <p class="fuji-verdict">{tellWin(table, outcome.winners)}</p>}
        <PassOn table={table} />
        {seat !== null && !outcome && (
          <>
            <Hand
              key={seat}
              cards={view.hand}
              plays={view.plays}
              chosen={turn.chosen}
              sent={Boolean(turn.sent)}
              pointed={led ? -1 : view.hand.indexOf(table.lead?.[0]?.[1] ?? 0)}
              enabled={mine && turn.open}
              choose={choose}
              play={send}
            />
            <Commit
              class={`button fuji-play ${play ? "primary" : ""} ${turn.sent ? "sent" : ""}`}
              disabled={!play || !turn.open}
              onClick={send}
            >
              {play
                ? t("Play {card}", { card: play.card })
                : mine
                  ? t("Choose a card")
                  : waiting(table)}
              {led && <Finger />}
            </Commit>
          </>
        )}
      </div>
    </div>
  );
}

function lastCards(table: FujiTable): string {
  const seat = table.view.cards.indexOf(0);
  return seat < 0 || table.outcome
    ? ""
    : t("{who, select, you {Your last card is down.} other {{who}’s last card is down.}}", {
        who: who(table, seat),
      });
}

function waiting({ view, seat, seats }: FujiTable): string {
  if (!view.hand.length) return t("Your last card is down");
  const before = ((seat ?? 0) - (view.turn ?? 0) + seats.length) % seats.length;
  return before > 1
    ? t("{count} to play before you", { count: before })
    : before
      ? t("You are next")
      : t("A bot is playing");
}

function whyNot(table: FujiTable): string {
  const { turn } = table.view;
  return turn === null || turn === table.seat
    ? t("That card cannot be played now.")
    : t("Wait for your turn. {name} is playing.", { name: named(table, turn) });
}
