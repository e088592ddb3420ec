import type { Pause } from "../../generated/the-mind";
import { t } from "../../platform/language";
import { Caption } from "../../ui/board";
import { Button } from "../../ui/controls";
import { useIdleFocus } from "../../ui/hooks";
import { allNamed, capital, mover, named, who } from "../../ui/words";
import type { Beat } from "./beats";
import { runInWords } from "./sounds";
import { concentrating, type Held, type MindTable, offers, owned, thumbsAwaited } from "./table";
import type { Hand } from "./useHand";

export const waitingFor = (table: MindTable): string =>
  table.awaited.length ? t("Waiting for {names}.", { names: allNamed(table, table.awaited) }) : "";

function whyPaused(table: MindTable, { dropped = [], by }: Pause): string {
  const [first, ...more] = dropped;
  if (more.length)
    return t("The phones of {names} dropped out.", { names: allNamed(table, dropped) });
  if (first !== undefined)
    return t("{who, select, you {Your phone dropped out.} other {{who}’s phone dropped out.}}", {
      who: who(table, first),
    });
  if (by === undefined) return "";
  return t("{who, select, you {You asked for a moment.} other {{who} asked for a moment.}}", {
    who: who(table, by),
  });
}

function whatItCost(table: MindTable): string {
  const cards = (table.view.face_up ?? []).flatMap(([seat, card, why]): Held[] =>
    why === "excused" && seat === table.seat ? [[seat, card]] : [],
  );
  if (!cards.length) return t("Nothing is lost.");
  return capital(
    t(
      "{count, plural, one {{cards} was laid face up, and no life was lost.} other {{cards} were laid face up, and no life was lost.}}",
      {
        cards: owned(table, cards),
        count: cards.length,
      },
    ),
  );
}

function aboutThumbs(table: MindTable): string {
  const awaited = thumbsAwaited(table);
  if (!awaited.length) return t("All thumbs are down. Lift yours when you are ready.");
  return offers(table, "lift")
    ? `${t("Keep it there.")} ${t("Waiting for {names}.", { names: allNamed(table, awaited) })}`
    : t("Lay a thumb on the lower half of your phone.");
}

/** What is happening, under the pile. Its answers are kept away from the thumb that plays. */
export function Prompt({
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
  const { run } = table.view;
  const { bot, reserved } = table.seats[top?.[0] ?? -1] ?? {};
  const stoodIn = table.view.by_bot && (!bot || reserved);
  let [title, text] = [beat?.title?.(), beat?.text?.()];
  if (agreed) {
    title = t("Throw a shuriken?");
    text = offers(table, "vote")
      ? t("{name} proposes it. Everyone sheds their lowest card.", {
          name: named(table, agreed[0] ?? 0),
        })
      : waitingFor(table);
  } else if (pause && !beat) {
    const why = whyPaused(table, pause);
    const next = offers(table, "ready") ? why && whatItCost(table) : waitingFor(table);
    title = why ? t("Paused") : t("Concentrate");
    text = `${why} ${next} ${concentrating(table) && offers(table, "ready") ? aboutThumbs(table) : ""}`;
  } else if (!beat && hand.countIn) {
    title = t("Breathe…");
  } else if (!beat && hand.reachedHigher) {
    text = t("Only your lowest card can be played.");
  }
  const idle = !title && !text;
  const playing = idle && !hand.go && (phase === "playing" || Boolean(beat?.view?.run));
  const played =
    top &&
    t("{who, select, you {You played} other {{who} played}}", {
      who: mover(table, { bot_for: stoodIn ? [top[0]] : [] }, top[0]),
    });
  return (
    <Caption
      class="mind-caption"
      told={playing && (run ? <b class="mind-run">{runInWords(run)}</b> : played)}
    >
      <div role="status">
        {title && <h2>{title}</h2>}
        {text && <p>{text}</p>}
      </div>
      {idle && hand.go && (
        <b class="mind-go" aria-hidden="true">
          {t("Go")}
        </b>
      )}
      {playing && phase === "playing" && table.seat !== null && (
        <p class="mind-now">
          {hand.cards.length
            ? t("Not a word. Play when it feels right.")
            : t("Not a word while the others finish.")}
          {hand.cards.length > 0 && (
            <span class="mind-push" aria-hidden="true">
              {t("Push up to play.")}
            </span>
          )}
        </p>
      )}
      {offers(table, "vote") && (
        <div class="row">
          <Button onClick={() => table.move(["vote", false])}>{t("Not now")}</Button>
          <Button kind="primary" onClick={() => table.move(["vote", true])}>
            {t("Throw it")}
          </Button>
        </div>
      )}
      {pause && offers(table, "ready") && <Resume table={table} />}
    </Caption>
  );
}

/** Where the table concentrates, this stands for a thumb that is laid down and lifted. */
function Resume({ table }: { table: MindTable }) {
  const thumbs = concentrating(table);
  return (
    <div class="row">
      <button
        type="button"
        class={`button ${thumbs ? "quiet mind-resume" : "primary"}`}
        ref={useIdleFocus(thumbs)}
        onClick={() => table.move(["ready"])}
      >
        {t("Ready")}
      </button>
    </div>
  );
}
