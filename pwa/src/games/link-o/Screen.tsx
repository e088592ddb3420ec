import { useLayoutEffect } from "preact/hooks";
import { FACTS } from "../../generated/link-o";
import { t } from "../../platform/language";
import { Button } from "../../ui/controls";
import { useYourTurn } from "../../ui/hooks";
import { Seat } from "../../ui/Seat";
import { isYou, pointsInWords, turnOf, who } from "../../ui/words";
import { Board } from "./Board";
import { Scoring } from "./Scoring";
import { Tile } from "./Tile";
import type { LinkTable } from "./table";
import { useMoments } from "./useMoments";
import { useScoring } from "./useScoring";
import { type Turn, useTurn } from "./useTurn";
import { retell } from "./words";
import "./table.css";

export function Screen({ table: given }: { table: LinkTable }) {
  const { news, moment } = useMoments(given);
  const scoring = useScoring(given);
  const table = moment?.ending ? asItEnded(given) : given;
  const { view } = table;
  const turn = useTurn(table);
  const mine = table.moves.length > 0;
  const counting = scoring.open && !moment?.ending && view.last_round;
  useYourTurn(mine);
  // Each step removes the control that began it, and the keyboard needs somewhere to go on from.
  useLayoutEffect(() => {
    if (document.activeElement !== document.body && !turn.tile) return;
    document
      .querySelector<HTMLElement>(".link-next, .link-scoring .button")
      ?.focus({ preventScroll: true });
  }, [mine, Boolean(counting), view.bag, turn.tile, turn.asking]);

  if (counting) return <Scoring table={table} round={counting} onDismiss={scoring.dismiss} />;
  return (
    <div class="playfield link-o" data-mine={mine} data-ending={moment?.ending}>
      <div class="top-bar">
        <p class="grow">
          <b>{t("Round {round}", { round: view.round })}</b>{" "}
          <small>{t("to {target} points", { target: FACTS.target })}</small>
        </p>
        {view.last_round && view.turn !== null && (
          <Button kind="quiet" onClick={scoring.show}>
            {t("Scores")}
          </Button>
        )}
      </div>
      <ul class="seats" aria-label={t("Players")} data-crowded={table.seats.length > 4}>
        {table.seats.map((who, seat) => (
          <Seat
            key={seat}
            seat={seat}
            who={who}
            among={table.seats}
            you={isYou(table, seat)}
            active={seat === view.turn}
            count={view.tiles[seat]}
          >
            <b key={view.scores[seat]} class="link-score">
              <span aria-hidden="true">{view.scores[seat]}</span>
              <span class="unseen">{pointsInWords(view.scores[seat] ?? 0)}</span>
            </b>
          </Seat>
        ))}
      </ul>
      <Board
        table={table}
        turn={turn}
        board={view.board}
        closed={view.closed}
        party={moment?.closed ?? []}
      />
      <div class="link-caption">
        <p>{retell(table, news)}</p>
        <b>{prompt(table, turn)}</b>
      </div>
      <Hand table={table} turn={turn} />
    </div>
  );
}

/** The next round is dealt at once, but the last tile of this one deserves to be seen. */
function asItEnded(table: LinkTable): LinkTable {
  const { view, seat } = table;
  if (!view.last_round) return table;
  const { round, board, closed, hands } = view.last_round;
  const tiles = hands.map((hand) => hand.tiles.length);
  const held = tiles.reduce((sum, count) => sum + count);
  const hand = hands[seat ?? -1]?.tiles.map(([tile]) => tile) ?? [];
  const bag = FACTS.tiles.length - board.length - held;
  return {
    ...table,
    moves: [],
    view: { ...view, round, board, closed, tiles, hand, bag, turn: null },
  };
}

function prompt(table: LinkTable, { tile, asking }: Turn): string {
  const { view, moves, outcome } = table;
  if (view.turn === null) return outcome ? t("The game is over") : t("The round is over");
  const move = moves[0]?.[0];
  if (!move) return turnOf(table, view.turn);
  if (move === "draw") return t("Nothing fits. Tap Draw");
  if (move === "pass") return t("Nothing fits or is left to draw. Pass");
  if (asking) return t("It fits both ways. Which way round?");
  if (tile) return t("Tap where it goes");
  return view.board.length
    ? t("{who, select, you {Your turn: choose a tile} other {{who}’s turn: choose a tile}}", {
        who: who(table, view.turn),
      })
    : t("Start with a double or a wild");
}

/** More tiles than this are drawn smaller, with those that fit in front. */
const ROOMY = 8;

function Hand({ table: { view, moves, seat, onePhone }, turn }: { table: LinkTable; turn: Turn }) {
  const fits = (tile: string) =>
    moves.length > 0 && view.playable.some((playable) => playable.tile === tile);
  const crowded = view.hand.length > ROOMY;
  const tiles = crowded
    ? view.hand.toSorted((a, b) => Number(fits(b)) - Number(fits(a)))
    : view.hand;
  if (seat === null) return <p class="link-hand hint">{!onePhone && t("You are watching.")}</p>;
  return (
    <ul
      class={`link-hand ${crowded ? "crowded" : ""}`}
      aria-label={t("Your tiles")}
      tabIndex={crowded ? 0 : undefined}
    >
      {tiles.map((tile) => (
        <li key={tile}>
          {fits(tile) ? (
            <button
              type="button"
              class="link-next"
              aria-pressed={tile === turn.tile}
              onClick={() => turn.chooseTile(tile)}
            >
              <Tile tile={tile} />
            </button>
          ) : (
            <Tile tile={tile} />
          )}
        </li>
      ))}
    </ul>
  );
}
