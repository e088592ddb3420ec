import type { ComponentChildren } from "preact";
import type { Highlights } from "../../generated/the-mind";
import { t } from "../../platform/language";
import { Icon } from "../../ui/Icon";
import { Avatar } from "../../ui/Seat";
import { capital, who } from "../../ui/words";
import { MindCard } from "./MindCard";
import { seconds, tellCloseCall } from "./Recap";
import { type Held, type MindTable, owned } from "./table";

const SHOWN = 3;
const CARDS_SHOWN = 5;

const timings = (): Record<NonNullable<Highlights["timing"]>, string> => ({
  closer: t("Your sense of time grew closer as the game went on."),
  together: t("You keep almost the same time."),
  steady: t("You keep very steady time."),
  patient: t("You take your time, and let a silence be long."),
  brisk: t("You keep quick, bold time."),
});

/** The best of a finished game. Nothing here is anyone's fault. */
export function Moments({ table }: { table: MindTable }) {
  const { run, closest, patience, flawless, timing } = table.view.highlights ?? {};
  const cards = (held: Held[]) =>
    held.slice(0, CARDS_SHOWN).map(([seat, card]) => (
      <span key={card}>
        <MindCard value={card} />
        <Avatar seat={seat} who={table.seats[seat] ?? { name: "" }} />
      </span>
    ));
  const moments = [
    run && (
      <Moment key="run" title={t("The best run")} picture={cards(run)}>
        {capital(t("{cards}, all in order.", { cards: owned(table, run) }))}
      </Moment>
    ),
    closest && (
      <Moment
        key="call"
        title={t("The closest call")}
        picture={cards([closest.first, closest.second])}
      >
        {tellCloseCall(table, closest)}
      </Moment>
    ),
    patience && (
      <Moment key="wait" title={t("The longest wait")} picture={cards([patience.card])}>
        {t(
          "{who, select, you {You held {card} for {time}, and rightly.} other {{who} held {card} for {time}, and rightly.}}",
          { who: who(table, patience.card[0]), card: patience.card[1], time: seconds(patience.ms) },
        )}
      </Moment>
    ),
    flawless && (
      <Moment key="clean" title={t("Flawless")} picture={<Icon name="heart" />}>
        {t("{count} levels in a row with no life lost.", { count: flawless })}
      </Moment>
    ),
  ].filter(Boolean);
  return (
    <>
      {timing && <p class="mind-timing">{timings()[timing]}</p>}
      {moments.length > 0 && <ul class="mind-moments">{moments.slice(0, SHOWN)}</ul>}
    </>
  );
}

function Moment(props: { title: string; picture: ComponentChildren; children: string }) {
  return (
    <li>
      <div class="mind-picture" aria-hidden="true">
        {props.picture}
      </div>
      <div>
        <h3 class="label">{props.title}</h3>
        <p>{props.children}</p>
      </div>
    </li>
  );
}
