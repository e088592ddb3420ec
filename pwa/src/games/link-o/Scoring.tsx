import { useEffect } from "preact/hooks";
import { FACTS, type Scoring as Round } from "../../generated/link-o";
import { cue } from "../../platform/feedback";
import { Button } from "../../ui/controls";
import { Avatar, seatColour } from "../../ui/Seat";
import { capital, counted, listed, nameOf, whose } from "../../ui/words";
import { Tile } from "./Tile";
import type { LinkTable } from "./table";
import { colourOf, named } from "./words";
import "./scoring.css";

/** Counting takes this long at most, however many tiles there are. */
const COUNT_S = 3;
const TILE_S = 0.25;

interface Props {
  table: LinkTable;
  round: Round;
}

/** Between rounds. It takes the whole screen, and not a sheet, which would trap the shell's cover. */
export function Scoring({
  table,
  round,
  onDismiss,
}: Props & { onDismiss: (() => void) | undefined }) {
  return (
    <div class="link-scoring">
      <h2 class="top-bar">Round {round.round}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section class="stack" tabIndex={0} aria-label="Scoring">
        <Count table={table} round={round} aloud />
        <h3 class="label">Totals, playing to {FACTS.target}</h3>
        <Totals table={table} round={round} />
      </section>
      <footer>
        {onDismiss && (
          <Button kind="primary" onClick={onDismiss}>
            On to round {round.round + 1}
          </Button>
        )}
      </footer>
    </div>
  );
}

export function Summary({ table }: { table: LinkTable }) {
  const round = table.view.last_round;
  return (
    round && (
      <>
        <Totals table={table} round={round} />
        <h3 class="label link-last">Round {round.round}, the last</h3>
        <Count table={table} round={round} />
      </>
    )
  );
}

/** The hands that were left, one tile after another, and what they come to. */
function Count({ table, round, aloud }: Props & { aloud?: boolean }) {
  const { hands, winners, blocked, points, closed } = round;
  const tiles = hands.flatMap((hand) => hand.tiles.map(([tile]) => tile));
  const step = Math.min(TILE_S, COUNT_S / tiles.length);
  const after = (tile: string | undefined) => ({ "--at": `${tiles.indexOf(tile ?? "") * step}s` });
  const takers = listed(winners.map((seat) => nameOf(table, seat)));
  useEffect(() => {
    if (aloud)
      cue({
        notes: tiles.map((_, index) => Math.round((index * 19) / tiles.length)),
        step,
        ring: 0.2,
      });
  }, []);
  return (
    <>
      <p class="link-verdict">
        {named(table, winners)}{" "}
        {blocked ? "held the least when nobody could lay" : "went out first"}, for{" "}
        <b>{counted(points, "point")}</b>
        {winners.length > 1 && " each"}.
      </p>
      <ul class="link-count" aria-label="Tiles left">
        {hands.map(
          (hand, seat) =>
            hand.tiles.length > 0 && (
              <li key={seat}>
                <p class="row">
                  <span>{`${capital(whose(table, seat))} tiles`}</span>
                  <b style={after(hand.tiles.at(-1)?.[0])}>
                    {winners.includes(seat)
                      ? `${hand.value}, not counted`
                      : `${hand.value} to ${takers}`}
                  </b>
                </p>
                <ul>
                  {hand.tiles.map(([tile, value]) => (
                    <li key={tile} style={after(tile)}>
                      <Tile tile={tile} />
                      {value}
                    </li>
                  ))}
                </ul>
              </li>
            ),
        )}
      </ul>
      {closed.length > 0 && (
        <p class="hint">
          Scored during the round:{" "}
          {listed(
            closed.map(
              ({ seat, ring, points }) =>
                `${points} to ${nameOf(table, seat)} for the ${colourOf(ring)} ring`,
            ),
          )}
          .
        </p>
      )}
    </>
  );
}

function Totals({ table, round: { scores } }: Props) {
  const full = Math.max(FACTS.target, ...scores);
  return (
    <ol class="rows link-totals">
      {table.seats
        .map((who, seat) => ({ who, seat, score: scores[seat] ?? 0 }))
        .sort((a, b) => b.score - a.score)
        .map(({ who, seat, score }) => (
          <li key={seat}>
            <Avatar seat={seat} who={who} />
            <span class="grow">
              <bdi>{who.name}</bdi>
              <i style={{ "--share": score / full, color: seatColour(seat) }} />
            </span>
            <b>{score}</b>
          </li>
        ))}
    </ol>
  );
}
