import { useMemo, useRef, useState } from "preact/hooks";
import type { MatchView } from "../../../generated/protocol";
import { t } from "../../../platform/language";
import { bestBefore, results } from "../../../storage/results";
import { useLoaded } from "../../../ui/hooks";
import { Message, Reload } from "../../shared/Page";
import type { At } from "../at";
import { Banners } from "../banners/Banners";
import { Menu } from "../menu/Menu";
import { Result } from "../result/Result";
import { Cover } from "./Cover";
import { Tool, Tools } from "./Tools";
import { tableOf, useHold } from "./table";
import { useHintAsking } from "./useHintAsking";
import { useRetelling } from "./useRetelling";
import "./play.css";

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
  const { held, hold, release } = useHold(session);
  const [lookingBack, lookBack] = useState(false);
  const covered = useRef(false);
  const { hint, askForHint } = useHintAsking(at, match);
  // The cover waits for the game, whose piece and words would push its button from under a finger.
  // Once down, it stays down, whatever the bots do behind it.
  const cover = !play || (held && !covered.current) ? undefined : match.cover;
  covered.current = Boolean(cover);
  const table = {
    ...tableOf(at, match, hold),
    best: useMemo(
      () => bestBefore(update, game.cooperative),
      [results.current.value, Boolean(match.outcome)],
    ),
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
  const outcome = !lookingBack && over;
  return (
    <main
      class="table match"
      data-live={session.status.value === "live"}
      data-version={update.version}
      data-over={Boolean(match.outcome)}
    >
      <Tools at={at} match={match} askForHint={askForHint}>
        {over && (
          <Tool
            icon={lookingBack ? "cup" : "fit"}
            label={lookingBack ? t("Show the result") : t("See the board")}
            onClick={() => lookBack(!lookingBack)}
          />
        )}
        <Menu
          at={at}
          aid={play?.aid?.(table)}
          told={() => inWords(since.length > table.recent.length ? since : table.recent)}
        />
      </Tools>
      <div class="beside-tools">
        <Banners at={at} />
        <div class="stage">
          <div class="screen" inert={Boolean(cover || outcome)}>
            {play ? (
              <play.Screen table={table} />
            ) : (
              <p class="fetching hint">{t("Fetching {game}…", { game: game.name })}</p>
            )}
          </div>
          {cover && <Cover at={at} cover={cover} retell={retell} Piece={play?.Piece} />}
          {outcome && <Result at={at} finished={{ game, play, table, outcome }} />}
        </div>
      </div>
    </main>
  );
}
