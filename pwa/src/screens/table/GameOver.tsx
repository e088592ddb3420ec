import { useState } from "preact/hooks";
import { scoreInWords } from "../../games/catalogue";
import type { Play, Table } from "../../games/game";
import type { Outcome } from "../../generated/protocol";
import { useWelcomeUpdate } from "../../platform/updates";
import { Button } from "../../ui/controls";
import { toast } from "../../ui/notices";
import { Avatar } from "../../ui/Seat";
import { Sheet } from "../../ui/Sheet";
import { capital, isolate, listed, nameOf } from "../../ui/words";
import { type At, hostName, isHost, order } from "./at";

export function GameOver({
  at,
  table,
  play,
  outcome,
}: {
  at: At;
  table: Table;
  play: Play;
  outcome: Outcome;
}) {
  const { session, update, game } = at;
  const [open, setOpen] = useState(true);
  useWelcomeUpdate();
  if (!open)
    return (
      <div class="result-bar">
        <Button kind="primary" onClick={() => setOpen(true)}>
          Show the result
        </Button>
      </div>
    );

  const encore = update.match?.encore;
  const host = isHost(update);
  const score = outcome.scores?.[table.seat ?? (table.seats.length === 1 ? 0 : -1)];
  const footer = (
    <>
      {host ? (
        <div class="row">
          <Button kind="primary" onClick={() => order(session, { type: "start" })}>
            Play again
          </Button>
          {encore && (
            <Button onClick={() => order(session, { type: "start", encore: true })}>
              Continue in {encore}
            </Button>
          )}
        </div>
      ) : (
        <p class="hint centred">Waiting for {isolate(hostName(update))} to start another game.</p>
      )}
      <div class="row">
        {host && (
          <Button
            kind="quiet"
            onClick={() => order(session, { type: "choose", game: game.id, mode: update.mode })}
          >
            Change game
          </Button>
        )}
        <Button kind="quiet" onClick={() => saveRecord(at)}>
          Save record
        </Button>
      </div>
    </>
  );
  return (
    <Sheet
      title={play.verdict?.(table) ?? verdict(table, outcome)}
      onClose={() => setOpen(false)}
      footer={footer}
    >
      {score !== undefined && table.best !== undefined && (
        <p class="hint">
          {score > table.best ? "A new best! Before, it was" : "Your best is"}{" "}
          {scoreInWords(game, table.best)}.
        </p>
      )}
      {play.Summary ? <play.Summary table={table} /> : <Standings at={at} outcome={outcome} />}
    </Sheet>
  );
}

function verdict(table: Table, { winners }: Outcome): string {
  if (!winners.length || table.seats.length === 1) return "Game over";
  const names = winners.map((seat) => nameOf(table, seat));
  return `${capital(listed(names))} ${names.length > 1 || names[0] === "you" ? "win" : "wins"}`;
}

function Standings({
  at: { update, game },
  outcome: { winners, scores },
}: {
  at: At;
  outcome: Outcome;
}) {
  const rank = (seat: number) => scores?.[seat] ?? Number(winners.includes(seat));
  return (
    <ol class="rows">
      {[...update.seats.entries()]
        .sort(([a], [b]) => rank(b) - rank(a))
        .map(([seat, who]) => (
          <li key={seat}>
            <Avatar seat={seat} who={who} />
            <span class="grow">
              <bdi>{who.name}</bdi>
              {winners.includes(seat) && <small>Winner</small>}
            </span>
            {scores && <span class="score">{scoreInWords(game, rank(seat))}</span>}
          </li>
        ))}
    </ol>
  );
}

async function saveRecord({ session, update }: At): Promise<void> {
  const answer = await session.command({ type: "get_record" });
  if (answer.type === "refused") toast(answer.reason);
  if (answer.type !== "record") return;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(
    new Blob([JSON.stringify(answer.record)], { type: "application/json" }),
  );
  link.download = `${update.game}-${update.table}-${update.match?.number}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
