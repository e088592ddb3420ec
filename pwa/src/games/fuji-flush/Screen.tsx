import { useState } from "preact/hooks";
import { CUES, cue } from "../../platform/feedback";
import { t } from "../../platform/language";
import { Card } from "../../ui/Card";
import { useYourTurn } from "../../ui/hooks";
import { Name } from "../../ui/Name";
import { announce } from "../../ui/notices";
import { Seat } from "../../ui/Seat";
import { isYou, turnOf, who } from "../../ui/words";
import { previewed } from "./groups";
import { Hand } from "./Hand";
import { Pond } from "./Pond";
import type { FujiTable } from "./table";
import { useLastMove } from "./useLastMove";
import { tellMove, tellPlay } from "./words";

export function Screen({ table }: { table: FujiTable }) {
  const { view, seat, seats } = table;
  const last = useLastMove(table);
  const mine = table.moves.length > 0;
  const { chosen, play, choose, send, enabled } = useChoice(table);
  useYourTurn(mine);

  const groups =
    play && seat !== null ? previewed(view.groups, play, seat) : (last.groups ?? view.groups);
  const title = view.turn === null ? t("Game over") : turnOf(table, view.turn);
  return (
    <div class={`playfield fuji ${mine ? "mine" : ""}`} data-seats={seats.length}>
      <div class="top-bar">
        <h2 class="grow">{title}</h2>
        <p class="fuji-deck">
          <Card value={null} />
          <span aria-hidden="true">{view.deck}</span>
          <span class="unseen">
            {t("{count, plural, one {# card} other {# cards}} in the deck", { count: view.deck })}
          </span>
        </p>
      </div>
      <ul class="seats" aria-label={t("Players, in turn order")}>
        {seats.map((who, other) => (
          <Seat
            key={other}
            seat={other}
            who={who}
            among={seats}
            you={isYou(table, other)}
            active={other === view.turn}
            count={view.cards[other]}
          >
            {last.drew?.includes(other) && (
              <b class="fuji-drew" aria-hidden="true">
                +1
              </b>
            )}
          </Seat>
        ))}
      </ul>
      <Pond
        groups={groups}
        name={(owner) =>
          isYou(table, owner) ? t("You") : <Name name={seats[owner]?.name ?? ""} among={seats} />
        }
      />
      <p class="fuji-caption">
        <span>
          {play ? tellPlay(table, play) : tellMove(table, last.events) || lastCards(table)}
        </span>
      </p>
      <div class="fuji-controls">
        {seat !== null && !table.outcome && (
          <>
            <Hand
              key={seat}
              cards={view.hand}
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

/** The card being tried. A choice belongs to one seat's turn, and is forgotten with it. */
function useChoice(table: FujiTable) {
  const { view } = table;
  const turn = table.moves.length ? `${table.seat} ${view.hand} ${view.table}` : "";
  const [choice, setChoice] = useState<{ turn: string; place: number }>();
  const [sending, setSending] = useState(false);
  const playAt = (place = -1) => view.plays.find(({ card }) => card === view.hand[place]);
  const chosen = choice?.turn === turn ? choice.place : undefined;
  const play = playAt(chosen);
  const enabled = Boolean(turn) && table.live && !sending;
  return {
    chosen,
    play,
    enabled,
    choose(place: number) {
      const tried = playAt(place);
      if (!tried) return;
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
