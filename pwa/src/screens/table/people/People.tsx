import type { ComponentChildren } from "preact";
import type { SeatView, WatcherView } from "../../../generated/protocol";
import { t } from "../../../platform/language";
import { showSheet } from "../../../ui/history";
import { Name } from "../../../ui/Name";
import { Avatar } from "../../../ui/Seat";
import { botInWords } from "../../shared/Strength";
import type { At } from "../at";
import "./people.css";

export interface Person {
  who: SeatView & WatcherView;
  /** Its place among the seats, and then the watchers. */
  index: number;
  you: boolean;
  seated: boolean;
  notes: string[];
}

/** Everyone at the table, seats first. */
export function peopleAt({ update, game }: At): Person[] {
  const everyone: Person["who"][] = [...update.seats, ...(update.watchers ?? [])];
  return everyone.map((who, index) => {
    const seated = index < update.seats.length;
    const you = seated ? index === update.seat : index - update.seats.length === update.watcher;
    const notes = [
      you && t("you"),
      (seated ? index === update.host : who.host) && t("host"),
      who.bot && whyBot(who, game.turns),
      who.resting && t("sits the next game out"),
      !seated && (who.queued ? t("sits out") : t("watching")),
      Boolean(who.nudged) && t("nudged"),
      who.away && t("away"),
    ];
    return { who, index, you, seated, notes: notes.flatMap((note) => note || []) };
  });
}

function whyBot({ resigned, reserved, strength }: SeatView, graded: boolean): string {
  if (resigned) return t("resigned");
  return reserved ? t("a bot is standing in") : botInWords(graded ? strength : undefined);
}

/** The sheet with all that can be done about that person. */
export const sheetOf = (name: string): string => `person ${name}`;

/** Each face opens its person's sheet, except on a display. `children` are further items. */
export function People({ at, children }: { at: At; children?: ComponentChildren }) {
  const people = peopleAt(at);
  const wins = new Map(Object.entries(at.update.night?.wins ?? {}));
  const among = people.map(({ who }) => who);
  return (
    <ul class="people" aria-label={t("At the table")}>
      {people.map(({ who, index, seated, notes }) => {
        const count = wins.get(who.name);
        const face = (
          <>
            <Avatar seat={index} who={who} />
            <Name name={who.name} among={among} />
            <small>{notes.join(" · ")}</small>
            {count && <Wins count={count} />}
          </>
        );
        return (
          <li key={who.name} class={seated ? "" : "standing"}>
            {at.update.display ? (
              <div>{face}</div>
            ) : (
              <button type="button" onClick={() => showSheet(sheetOf(who.name))}>
                {face}
              </button>
            )}
          </li>
        );
      })}
      {children}
    </ul>
  );
}

export function Wins({ count }: { count: number }) {
  return (
    <b class="wins">
      <span aria-hidden="true">★{count}</span>
      <span class="unseen">{t("{count, plural, one {# win} other {# wins}}", { count })}</span>
    </b>
  );
}
