import { Button } from "../../ui/controls";
import { capital, listed, nameOf, whose } from "../../ui/words";
import type { Beat } from "./beats";
import { type MindTable, offers } from "./table";
import type { Hand } from "./useHand";

export const waitingFor = (table: MindTable): string =>
  table.awaited.length
    ? `Waiting for ${listed(table.awaited.map((seat) => nameOf(table, seat)))}.`
    : "";

/** What is happening, under the pile. Its answers are kept away from the thumb that plays. */
export function Caption({
  table,
  beat,
  hand,
}: {
  table: MindTable;
  beat: Beat | undefined;
  hand: Hand;
}) {
  const { agreed, pause, pile, phase } = table.view;
  const top = pile.at(-1);
  let { title, text } = beat ?? {};
  if (agreed) {
    title = "Throw a shuriken?";
    text = offers(table, "vote")
      ? `${capital(nameOf(table, agreed[0] ?? 0))} proposes it. Everyone sheds their lowest card.`
      : waitingFor(table);
  } else if (pause && !beat) {
    title = "Paused";
    const why = pause.dropped
      ? `${listed(pause.dropped.map((seat) => whose(table, seat)))} phone dropped out.`
      : pause.by === undefined
        ? ""
        : `${nameOf(table, pause.by)} asked for a moment.`;
    text = `${capital(why)} ${offers(table, "ready") ? "Nothing is lost." : waitingFor(table)}`;
  } else if (!beat && hand.countIn) {
    title = "Breathe…";
  }
  return (
    <div class="mind-caption">
      <div role="status">
        {title && <h2>{title}</h2>}
        {text && <p>{text}</p>}
      </div>
      {!title && !text && hand.go && (
        <b class="mind-go" aria-hidden="true">
          Go
        </b>
      )}
      {!title && !text && !hand.go && phase === "playing" && (
        <p>
          {top
            ? `${capital(nameOf(table, top[0]))} played`
            : "Not a word. Play when it feels right."}
        </p>
      )}
      {offers(table, "vote") && (
        <div class="row">
          <Button onClick={() => table.move(["vote", false])}>Not now</Button>
          <Button kind="primary" onClick={() => table.move(["vote", true])}>
            Throw it
          </Button>
        </div>
      )}
      {pause && offers(table, "ready") && (
        <div class="row">
          <Button kind="primary" onClick={() => table.move(["ready"])}>
            Ready
          </Button>
        </div>
      )}
    </div>
  );
}
