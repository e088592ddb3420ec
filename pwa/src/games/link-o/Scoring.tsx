import { useEffect } from "preact/hooks";
import { FACTS, type Scoring as Round } from "../../generated/link-o";
import { cue } from "../../platform/feedback";
import { t } from "../../platform/language";
import { PassOn } from "../../ui/board";
import { Button } from "../../ui/controls";
import { Avatar, seatColour } from "../../ui/Seat";
import { allNamed, listed, pointsInWords, rich, who } from "../../ui/words";
import { Tile } from "./Tile";
import { Trophy } from "./Trophy";
import type { LinkTable } from "./table";
import { colourOf } from "./words";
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
      <h2 class="top-bar">{t("Round {round}", { round: round.round })}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section class="stack" tabIndex={0} aria-label={t("Scoring")}>
        <Trophy table={table} winners={round.winners} points={round.points} />
        <Count table={table} round={round} aloud />
        <h3 class="label">{t("Totals, playing to {target}", { target: FACTS.target })}</h3>
        <Totals table={table} round={round} />
      </section>
      <footer>
        <PassOn table={table} />
        {onDismiss && (
          <Button kind="primary" onClick={onDismiss}>
            {table.replay ? t("Close") : t("On to round {round}", { round: round.round + 1 })}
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
        <Trophy
          table={table}
          winners={table.outcome?.winners ?? []}
          points={Math.max(...round.scores)}
        />
        <Totals table={table} round={round} />
        <h3 class="label link-last">{t("Round {round}, the last", { round: round.round })}</h3>
        <Count table={table} round={round} />
      </>
    )
  );
}

/** The hands that were left, one tile after another, and what they come to. */
function Count({ table, round, aloud }: Props & { aloud?: boolean }) {
  const { hands, winners, closed } = round;
  const tiles = hands.flatMap((hand) => hand.tiles.map(([tile]) => tile));
  const step = Math.min(TILE_S, COUNT_S / tiles.length);
  const after = (tile: string | undefined) => ({ "--at": `${tiles.indexOf(tile ?? "") * step}s` });
  const [winner = 0, ...sharing] = winners;
  const given = (points: number) =>
    sharing.length
      ? t("{points} to {names}", { points, names: allNamed(table, winners) })
      : t("{who, select, you {{points} to you} other {{points} to {who}}}", {
          who: who(table, winner),
          points,
        });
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
      <p class="link-verdict">{verdict(table, round)}</p>
      <ul class="link-count" aria-label={t("Tiles left")}>
        {hands.map(
          (hand, seat) =>
            hand.tiles.length > 0 && (
              <li key={seat}>
                <p class="row">
                  <span>
                    {t("{who, select, you {Your tiles} other {{who}’s tiles}}", {
                      who: who(table, seat),
                    })}
                  </span>
                  <b style={after(hand.tiles.at(-1)?.[0])}>
                    {winners.includes(seat)
                      ? t("{points}, not counted", { points: hand.value })
                      : given(hand.value)}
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
          {t("Scored during the round: {rings}.", {
            rings: listed(
              closed.map(({ seat, ring, points }) =>
                t(
                  `{who, select, you {{points} to you for the {colour} ring}
    other {{points} to {who} for the {colour} ring}}`,
                  { who: who(table, seat), points, colour: colourOf(ring) },
                ),
              ),
            ),
          })}
        </p>
      )}
    </>
  );
}

function verdict(table: LinkTable, { winners, blocked, points }: Round) {
  const [winner = 0, ...sharing] = winners;
  const score = pointsInWords(points);
  if (sharing.length)
    return rich("{names} held the least when nobody could lay, for <b>{score}</b> each.", {
      names: allNamed(table, winners),
      score,
    });
  return blocked
    ? rich(
        `{who, select, you {You held the least when nobody could lay, for <b>{score}</b>.}
        other {{who} held the least when nobody could lay, for <b>{score}</b>.}}`,
        { who: who(table, winner), score },
      )
    : rich(
        `{who, select, you {You went out first, for <b>{score}</b>.}
        other {{who} went out first, for <b>{score}</b>.}}`,
        { who: who(table, winner), score },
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
