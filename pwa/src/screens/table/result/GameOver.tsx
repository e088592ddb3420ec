import { useLayoutEffect } from "preact/hooks";
import { modeName, scoreInWords } from "../../../games/catalogue";
import type { Play, TableView } from "../../../games/game";
import type { Outcome } from "../../../generated/protocol";
import { download } from "../../../platform/files";
import { t } from "../../../platform/language";
import { keyOf, ownSeat, resultOf } from "../../../storage/results";
import { Button } from "../../../ui/controls";
import { go, type SheetControl } from "../../../ui/history";
import { Avatar } from "../../../ui/Seat";
import { Sheet } from "../../../ui/Sheet";
import { toast } from "../../../ui/toasts";
import { allNamed, isolate, who } from "../../../ui/words";
import { DeckNews } from "../../deck/DeckNews";
import { explain } from "../../shared/refusals";
import { type At, hostName, isShared } from "../at";
import { Order } from "../banners/Banner";
import { Banners } from "../banners/Banners";
import { offerOf } from "../offers";
import { Night } from "../people/Night";
import { sharePicture } from "./picture";

export function GameOver({
  at,
  table,
  play,
  outcome,
  sheet,
}: {
  at: At;
  table: TableView;
  play: Play;
  outcome: Outcome;
  sheet: SheetControl;
}) {
  const { update, game } = at;
  useLayoutEffect(sheet.show, []);
  if (!sheet.open)
    return (
      <div class="result-bar">
        <Button kind="primary" onClick={sheet.show}>
          {t("Show the result")}
        </Button>
      </div>
    );

  const { encore, again } = update.match ?? {};
  const host = offerOf(update, { type: "choose", game: game.id });
  const result = resultOf(update);
  const footer = (
    <>
      {host ? (
        <div class="row">
          <Order
            at={at}
            kind="primary"
            disabled={!offerOf(update, { type: "start" })}
            body={{ type: "start" }}
          >
            {again
              ? t("Play again in {mode}", { mode: modeName(game, again).toLowerCase() })
              : t("Play again")}
          </Order>
          {encore && (
            <Order at={at} body={{ type: "start", encore: true }}>
              {t("Continue in {mode}", { mode: modeName(game, encore).toLowerCase() })}
            </Order>
          )}
        </div>
      ) : (
        <p class="hint centred">
          {t("Waiting for {host} to start another game.", { host: hostName(update) })}
        </p>
      )}
      <div class="row">
        {host && (
          <Order at={at} kind="quiet" body={{ type: "choose", game: game.id, mode: update.mode }}>
            {t("Change game")}
          </Order>
        )}
        <Button kind="quiet" onClick={() => saveRecord(at)}>
          {t("Save record")}
        </Button>
      </div>
    </>
  );
  return (
    <Sheet title={verdictOf(play, table, outcome)} onClose={sheet.close} footer={footer}>
      <Banners at={at} />
      <Best at={at} best={table.best} outcome={outcome} />
      <Summary at={at} play={play} table={table} outcome={outcome} />
      {result?.deck && <DeckNews game={game} result={result} />}
      {result && update.one_phone && (
        <Button onClick={() => go(`/replay/${keyOf(result)}`)}>
          {game.review ? t("Review this game") : t("Replay this game")}
        </Button>
      )}
      <Button
        icon="share"
        onClick={() =>
          sharePicture(at, outcome, verdictOf(play, { ...table, seat: null }, outcome))
        }
      >
        {t("Share as a picture")}
      </Button>
      {(update.night?.games ?? 0) > 1 && update.night && <Night night={update.night} />}
    </Sheet>
  );
}

/** How the phone's owner did, against their other games. */
function Best({
  at: { update, game },
  best,
  outcome,
}: {
  at: At;
  best: number | undefined;
  outcome: Outcome;
}) {
  const own = ownSeat(update) ?? -1;
  const score = outcome.resigned?.includes(own) ? undefined : outcome.scores?.[own];
  const { hinted, again } = resultOf(update) ?? {};
  if (hinted) return <p class="hint">{t("A game with hints sets no best.")}</p>;
  if (again) return <p class="hint">{t("A deck that you have played before sets no best.")}</p>;
  if (score === undefined || best === undefined) return null;
  const before = scoreInWords(game, best);
  const name = isolate(update.seats[own]?.name ?? "");
  const [beaten, stands] = isShared(update)
    ? [
        t("A new best for {name}! Before, it was {before}.", { name, before }),
        t("{name}’s best is {before}.", { name, before }),
      ]
    : [
        t("A new best! Before, it was {before}.", { before }),
        t("Your best is {before}.", { before }),
      ];
  return <p class="hint">{score > best ? beaten : stands}</p>;
}

export function verdictOf(play: Play, table: TableView, { winners, resigned }: Outcome): string {
  const own = !resigned && play.verdict?.(table);
  if (own) return own;
  if (!winners.length || table.seats.length === 1) return t("Game over");
  return winners.length > 1
    ? t("{names} win", { names: allNamed(table, winners) })
    : t("{who, select, you {You win} other {{who} wins}}", { who: who(table, winners[0] ?? 0) });
}

/** A game's own summary tells of its natural end, which a resignation overrules. */
export function Summary({
  at: { update, game },
  play,
  table,
  outcome: { winners, scores, resigned },
}: {
  at: At;
  play: Play;
  table: TableView;
  outcome: Outcome;
}) {
  if (play.Summary && !resigned) return <play.Summary table={table} />;
  const rank = (seat: number) =>
    resigned?.includes(seat) ? -1 : (scores?.[seat] ?? Number(winners.includes(seat)));
  return (
    <ol class="rows">
      {[...update.seats.entries()]
        .sort(([a], [b]) => rank(b) - rank(a))
        .map(([seat, who]) => (
          <li key={seat}>
            <Avatar seat={seat} who={who} />
            <span class="grow">
              <bdi>{who.name}</bdi>
              {winners.includes(seat) && <small>{t("Winner")}</small>}
              {resigned?.includes(seat) && <small>{t("Resigned")}</small>}
            </span>
            {scores && rank(seat) >= 0 && (
              <span class="score">{scoreInWords(game, rank(seat))}</span>
            )}
          </li>
        ))}
    </ol>
  );
}

async function saveRecord({ session, update }: At): Promise<void> {
  const answer = await session.command({ type: "get_record" });
  if (answer.type === "refused") toast(explain(answer));
  if (answer.type !== "record") return;
  const name = `${update.game}-${update.table}-${update.match?.number}.json`;
  download(new File([JSON.stringify(answer.record)], name, { type: "application/json" }));
}
