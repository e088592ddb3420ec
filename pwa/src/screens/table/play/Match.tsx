import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { TableView } from "../../../games/game";
import type { MatchView, Tap } from "../../../generated/protocol";
import { t } from "../../../platform/language";
import { bestBefore, results } from "../../../storage/results";
import { useSheet } from "../../../ui/history";
import { useLoaded } from "../../../ui/hooks";
import { toast } from "../../../ui/toasts";
import { Message, Reload } from "../../shared/Page";
import { explain } from "../../shared/refusals";
import { type At, isSlow } from "../at";
import { Banners } from "../banners/Banners";
import { Menu } from "../menu/Menu";
import { GameOver } from "../result/GameOver";
import { Cover } from "./Cover";
import { useHintAsking } from "./useHintAsking";
import { useRetelling } from "./useRetelling";

/** How long the last move stays in view before a cover or the result, unless a game asks more. */
const LANDING_MS = 1200;

export function Match({
  at,
  match,
  catchingUp,
}: {
  at: At;
  match: MatchView;
  catchingUp: boolean;
}) {
  const { session, update, game } = at;
  const play = useLoaded(game.play);
  const { held, hold, release } = useHold();
  const result = useSheet("result");
  const covered = useRef(false);
  useLayoutEffect(
    () =>
      session.onUpdate(({ match }) => {
        if ((match?.cover || match?.outcome) && (match.events as unknown[] | undefined)?.length)
          hold(LANDING_MS);
      }),
    [session],
  );
  const { hint, askForHint } = useHintAsking(at, match);
  // The cover waits for the game, whose piece and words would push its button from under a finger.
  // Once down, it stays down, whatever the bots do behind it.
  const cover = !play || (held && !covered.current) ? undefined : match.cover;
  covered.current = Boolean(cover);
  const table = {
    ...tableOf(at, match, hold),
    best: useMemo(() => bestBefore(update), [results.current.value, Boolean(match.outcome)]),
    hint,
    passOn: match.cover && !cover ? release : undefined,
  };
  const retell = (events: unknown[]) => play?.retell(table, events);
  useRetelling(session, match.number, retell);
  const inWords = (moves: unknown[][]) => moves.flatMap((events) => retell(events) || []);
  const since = (match.since ?? []) as unknown[][];

  if (play === null)
    return (
      <Message
        title={game.name}
        text={t(
          `The game could not be fetched. Check the connection, then reload. Your seat is kept.`,
        )}
      >
        <Reload />
      </Message>
    );
  const over = play && !held && !catchingUp && match.outcome;
  return (
    <main
      class="table"
      data-live={session.status.value === "live"}
      data-version={update.version}
      data-over={Boolean(match.outcome)}
    >
      <h1 class="unseen">{game.name}</h1>
      {!(over && result.open) && <Banners at={at} />}
      <div class="stage">
        <div class="screen" inert={Boolean(cover)}>
          {play ? (
            <play.Screen table={table} />
          ) : (
            <p class="fetching hint">{t("Fetching {game}…", { game: game.name })}</p>
          )}
        </div>
        {cover && <Cover at={at} cover={cover} retell={retell} Piece={play?.Piece} />}
        <Menu
          at={at}
          askForHint={askForHint}
          aid={play?.aid?.(table)}
          told={() => inWords(since.length > table.recent.length ? since : table.recent)}
        />
      </div>
      {over && <GameOver at={at} table={table} play={play} outcome={over} sheet={result} />}
    </main>
  );
}

export function useHold(): { held: boolean; hold(ms: number): void; release(): void } {
  const [held, setHeld] = useState(false);
  const timer = useRef<{ id?: ReturnType<typeof setTimeout>; until: number }>({ until: 0 }).current;
  useEffect(() => () => clearTimeout(timer.id), []);
  const hold = (ms: number) => {
    if (performance.now() + ms < timer.until) return;
    timer.until = performance.now() + ms;
    clearTimeout(timer.id);
    timer.id = setTimeout(() => setHeld(false), ms);
    setHeld(true);
  };
  const release = () => {
    timer.until = 0;
    setHeld(false);
  };
  return { held, hold, release };
}

let lastTap = "";

export function tableOf(
  { session, update }: At,
  match: MatchView,
  hold: TableView["hold"],
): TableView {
  return {
    view: match.view,
    moves: (match.moves ?? []) as Tap["move"][],
    seat: update.seat ?? null,
    seats: isSlow(update) ? update.seats.map((who) => ({ ...who, away: false })) : update.seats,
    awaited: match.awaited ?? [],
    recent: (match.recent ?? []) as unknown[][],
    mode: update.mode,
    options: update.options ?? {},
    onePhone: Boolean(update.one_phone),
    outcome: match.outcome,
    best: undefined,
    live: session.takesTaps,
    hold,
    now: () => session.clock.at(),
    async move(move, tapped) {
      const tap = { match: match.number, turn: match.turn, move };
      const repeated = lastTap === JSON.stringify(tap);
      lastTap = JSON.stringify(tap);
      const answer = await session.move(tap, tapped);
      // The second of a double tap is stale because the first was made, which is no news.
      if (answer.type === "refused" && !(repeated && answer.code === "stale"))
        toast(explain(answer));
      return answer.type === "done";
    },
    onEvents: (listener) =>
      session.onUpdate(({ match: next }) => {
        if (next?.number === match.number && next.events)
          listener(next.events as unknown[], next.view);
      }),
  };
}
