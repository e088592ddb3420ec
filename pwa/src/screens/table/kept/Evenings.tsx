import { useState } from "preact/hooks";
import type { PastEvening, PastGame } from "../../../generated/protocol";
import { t } from "../../../platform/language";
import { Button } from "../../../ui/controls";
import type { At } from "../at";
import { gameInWords, resultInWords } from "../people/Night";
import { eveningInWords } from "./GoodNight";
import { namesInWords, Podium } from "./Podium";
import { sharePodium } from "./picture";
import { NoAnswer, useAnswer } from "./useAnswer";

/** A few evenings, newest first, and on request those before them. */
export function Evenings({ at, before }: { at: At; before?: number }) {
  const page = useAnswer(at, { type: "get_evenings", before });
  const [more, setMore] = useState(false);
  if (page?.type !== "evenings") return <NoAnswer answer={page} />;
  const oldest = page.evenings.at(-1)?.podium.at;
  if (!oldest) return <p class="hint">{t("No game has been played yet.")}</p>;
  return (
    <div>
      {page.evenings.map((evening, age) => (
        <Evening key={evening.podium.at} at={at} evening={evening} open={!before && !age} />
      ))}
      {more && <Evenings at={at} before={oldest} />}
      {!more && page.earlier && (
        <Button kind="quiet" onClick={() => setMore(true)}>
          {t("Earlier evenings")}
        </Button>
      )}
    </div>
  );
}

function Evening({
  at,
  evening: { podium, games },
  open,
}: {
  at: At;
  evening: PastEvening;
  open: boolean;
}) {
  return (
    <details open={open}>
      <summary>
        <span class="grow">{eveningInWords(podium)}</span>
      </summary>
      <Podium podium={podium} />
      <ol class="rows">
        {games.map((game, number) => (
          <GameRow key={number} game={game} />
        ))}
      </ol>
      <Button kind="quiet" icon="share" onClick={() => sharePodium(at.update.title ?? "", podium)}>
        {t("Share")}
      </Button>
    </details>
  );
}

function GameRow({ game }: { game: PastGame }) {
  const { names, scores, counts = true } = game;
  const named = (seat: number) => names[seat] ?? t("another player");
  const score = scores && Math.max(...scores.map(Number));
  const outcome = resultInWords({
    ...game,
    winners: names.length > 1 ? game.winners.map(named) : [],
    score,
  });
  return (
    <li>
      <span class="grow">
        {gameInWords(game)}
        <small>
          {[namesInWords(names.flatMap((name) => name ?? [])), !counts && t("does not count")]
            .filter(Boolean)
            .join(" · ")}
        </small>
      </span>
      <span class="score">{outcome}</span>
    </li>
  );
}
