import { useLayoutEffect } from "preact/hooks";
import { FACTS } from "../../generated/link-o";
import { t } from "../../platform/language";
import { Button } from "../../ui/controls";
import { useYourTurn } from "../../ui/hooks";
import { Seat } from "../../ui/Seat";
import { pointsInWords } from "../../ui/words";
import { Hand } from "./Hand";
import { Prompt } from "./Prompt";
import { Scoring } from "./Scoring";
import type { LinkTable } from "./table";
import { useChoice } from "./useChoice";
import { useMoments } from "./useMoments";
import { useScoring } from "./useScoring";
import { Wood } from "./Wood";
import "./table.css";

export function Screen({ table: given }: { table: LinkTable }) {
  const moment = useMoments(given);
  const scoring = useScoring(given);
  // A replay stays on a round's end for as long as it is on that step. A hint is for the next round.
  const ending = given.replay
    ? given.recent.at(-1)?.some(({ type }) => type === "scored")
    : moment?.ending && !given.hint;
  const table = ending ? asItEnded(given) : given;
  const { view } = table;
  const turn = useChoice(table);
  const mine = table.moves.length > 0;
  const counting = scoring.open && (given.replay || !ending) && view.last_round;
  useYourTurn(mine);
  // Each step removes the control that began it, and the keyboard needs somewhere to go on from.
  useLayoutEffect(() => {
    if (document.activeElement !== document.body && !turn.tile && !turn.bag) return;
    const next =
      document.querySelector<HTMLElement>(".link-confirm") ??
      document.querySelector<HTMLElement>(".link-next, .link-scoring .button");
    next?.focus({ preventScroll: true });
  }, [mine, Boolean(counting), view.bag, turn.tile, turn.trying?.[1], turn.bag]);

  if (counting) return <Scoring table={table} round={counting} onDismiss={scoring.dismiss} />;
  return (
    <div class="playfield link-o" data-mine={mine} data-ending={ending}>
      <div class="top-bar">
        <p class="grow">
          <b>{t("Round {round}", { round: view.round })}</b>{" "}
          <small>{t("Lay every tile. Playing to {target}.", { target: FACTS.target })}</small>
        </p>
        {view.last_round && (view.turn !== null || table.replay) && (
          <Button kind="quiet" onClick={scoring.show}>
            {t("Scores")}
          </Button>
        )}
      </div>
      <ul class="seats" aria-label={t("Players")} data-crowded={table.seats.length > 4}>
        {table.seats.map((_, seat) => (
          <Seat
            key={seat}
            table={table}
            seat={seat}
            active={seat === view.turn}
            count={view.tiles[seat]}
          >
            <b
              key={view.scores[seat]}
              class="link-score"
              style={{ "--share": Math.min(1, (view.scores[seat] ?? 0) / FACTS.target) }}
            >
              <span aria-hidden="true">{view.scores[seat]}</span>
              <span class="unseen">{pointsInWords(view.scores[seat] ?? 0)}</span>
            </b>
          </Seat>
        ))}
      </ul>
      <Wood table={table} turn={turn} party={moment?.rings ?? []} />
      <Prompt table={table} turn={turn} />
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
