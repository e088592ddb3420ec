import { useState } from "preact/hooks";
import { CUES, cue } from "../../platform/feedback";
import { t } from "../../platform/language";
import { Card } from "../../ui/Card";
import { useYourTurn } from "../../ui/hooks";
import { announce, toast } from "../../ui/toasts";
import { named, turnOf, who } from "../../ui/words";
import { useHint } from "../hint";
import { Hand } from "./Hand";
import { Pond } from "./Pond";
import { placesOf, previewed } from "./places";
import { Mountain, Petals, Water, Wave } from "./Scenery";
import type { FujiTable } from "./table";
import { useLastMove } from "./useLastMove";
import { tellMove, tellPlay, tellWin } from "./words";

export function Screen({ table }: { table: FujiTable }) {
  const { view, seat, recent, outcome } = table;
  const flushes = useLastMove(table);
  const mine = table.moves.length > 0;
  const { chosen, play, choose, send, enabled } = useChoice(table);
  useYourTurn(mine);

  const places = placesOf(view.groups, recent);
  const title = view.turn === null ? t("Game over") : turnOf(table, view.turn);
  return (
    <div class={`playfield fuji ${mine ? "mine" : ""}`}>
      <Water />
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
      <Pond table={table} places={play && seat !== null ? previewed(places, play, seat) : places} />
      {flushes > 0 && (
        <div key={flushes} class="fuji-surge">
          <Wave />
        </div>
      )}
      {outcome && <Petals />}
      <p class="fuji-caption">
        {play ? (
          tellPlay(table, play)
        ) : (
          <>
            {tellMove(table, recent.at(-1) ?? [])} <b>{lastCards(table)}</b>
          </>
        )}
      </p>
      <div class="fuji-controls">
        {outcome && <p class="fuji-verdict">{tellWin(table, outcome.winners)}</p>}
        {seat !== null && !outcome && (
          <>
            <Hand
              key={seat}
              cards={view.hand}
              plays={view.plays}
              chosen={chosen}
              enabled={enabled}
              choose={choose}
              play={send}
            />
            <button
              type="button"
              class={`button fuji-play ${play ? "primary" : ""}`}
              disabled={!play || !enabled}
              onClick={send}
            >
              {play
                ? t("Play {card}", { card: play.card })
                : mine
                  ? t("Choose a card")
                  : waiting(table)}
            </button>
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

/** The card being tried. A choice belongs to one seat's turn, and is forgotten with it. */
function useChoice(table: FujiTable) {
  const { view } = table;
  const turn = table.moves.length ? `${table.seat} ${view.hand} ${view.table}` : "";
  const [choice, setChoice] = useState<{ turn: string; place: number }>();
  const [sending, setSending] = useState(false);
  useHint(table, ([, card]) => setChoice({ turn, place: view.hand.indexOf(card) }));
  const playAt = (place = -1) =>
    view.plays.find(
      ({ card }) => card === view.hand[place] && table.moves.some((move) => move[1] === card),
    );
  const chosen = choice?.turn === turn ? choice.place : undefined;
  const play = playAt(chosen);
  const enabled = Boolean(turn) && table.live && !sending;
  return {
    chosen,
    play,
    enabled,
    choose(place: number) {
      const tried = playAt(place);
      if (!tried) return toast(whyNot(table));
      if (!enabled) return;
      cue(CUES.tap);
      announce(tellPlay(table, tried));
      setChoice({ turn, place });
    },
    async send() {
      if (!play || !enabled) return;
      setSending(true);
      if (await table.move(["play", play.card])) setChoice(undefined);
      setSending(false);
    },
  };
}
