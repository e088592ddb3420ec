import { useLayoutEffect, useRef } from "preact/hooks";
import { type Game, scoreInWords } from "../../games/catalogue";
import { FIRST_PAR_DAY } from "../../generated/catalogue";
import { locale, t } from "../../platform/language";
import { isLate } from "../../storage/days";
import { parOf } from "../../storage/pars";
import { type Result, results } from "../../storage/results";
import { go } from "../../ui/history";
import { Icon } from "../../ui/Icon";
import { dateOf } from "../../ui/words";
import { useKept } from "../history/useKept";
import { deckPage, firstOn } from "./daily";
import { Sign } from "./Medal";
import { medalInWords, medalOf } from "./medals";
import { daysAfter, monthOf, monthsAfter, placeInWeek, weeksOf } from "./months";
import { usePars } from "./usePars";

type WithWeeks = Intl.Locale & { getWeekInfo?(): { firstDay: number } };

const inWords = (day: string, options: Intl.DateTimeFormatOptions): string =>
  dateOf(Date.parse(day), { ...options, timeZone: "UTC" });

/** One month of decks. It is one stop for Tab, and the keys of a date picker move about in it. */
export function Month({ game, today }: { game: Game; today: string }) {
  const [chosen, keep] = useKept("day", today);
  const [stop, byKey] = [useRef<HTMLButtonElement>(null), useRef(chosen !== today)];
  useLayoutEffect(() => {
    if (byKey.current) stop.current?.focus();
    byKey.current = false;
  }, [chosen]);
  const choose = (day: string) =>
    keep(day > today ? today : day < FIRST_PAR_DAY ? FIRST_PAR_DAY : day);

  const firstDay = (new Intl.Locale(locale.value) as WithWeeks).getWeekInfo?.().firstDay ?? 1;
  const month = monthOf(chosen);
  const weeks = weeksOf(month, firstDay);
  const days = weeks.flat().filter((day) => monthOf(day) === month);
  const played = new Map(days.map((day) => [day, firstOn(results.current.value, game.id, day)]));
  usePars(game.id, days.filter((day) => played.get(day)).reverse());

  const move = (event: KeyboardEvent, from: string) => {
    const place = placeInWeek(from, firstDay);
    const steps = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -7,
      ArrowDown: 7,
      Home: -place,
      End: 6 - place,
    };
    const [step, turn] = [
      (steps as Record<string, number>)[event.key],
      { PageUp: -1, PageDown: 1 }[event.key],
    ];
    // With Alt, an arrow is the browser's Back or Forward.
    if ((step === undefined && !turn) || event.altKey || event.metaKey) return;
    event.preventDefault();
    byKey.current = true;
    choose(turn ? monthsAfter(from, turn) : daysAfter(from, step ?? 0));
  };
  const turner = (months: number, label: string, last: string) => (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      aria-disabled={month === monthOf(last)}
      onClick={() => {
        byKey.current = false;
        if (month !== monthOf(last)) choose(monthsAfter(chosen, months));
      }}
    >
      <Icon name={months < 0 ? "back" : "next"} />
    </button>
  );
  const cell = (day: string) => {
    const result = played.get(day);
    const medal = result && medalOf(result, parOf(game.id, day));
    const kinds = [result && "played", result && isLate(result) && "late"];
    return (
      <button
        type="button"
        class={kinds.filter(Boolean).join(" ")}
        ref={day === chosen ? stop : undefined}
        tabIndex={day === chosen ? 0 : -1}
        disabled={day > today}
        aria-current={day === today ? "date" : undefined}
        onKeyDown={(event) => move(event, day)}
        onClick={() => {
          keep(day);
          go(deckPage(game, day));
        }}
      >
        <span class="unseen">{dayTold(game, day, result)}</span>
        <span aria-hidden="true">{Number(day.slice(8))}</span>
        {result && <b aria-hidden="true">{result.score ?? "–"}</b>}
        {medal && <Sign medal={medal} />}
      </button>
    );
  };
  return (
    <section class="month">
      <header>
        {turner(-1, t("Previous month"), FIRST_PAR_DAY)}
        <h2 id="month" aria-live="polite">
          {inWords(chosen, { month: "long", year: "numeric" })}
        </h2>
        {turner(1, t("Next month"), today)}
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's own date picker is such a table */}
      <table role="grid" aria-labelledby="month">
        <thead>
          <tr>
            {weeks[0]?.map((day) => (
              <th key={day} scope="col" abbr={inWords(day, { weekday: "long" })}>
                {inWords(day, { weekday: "short" })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week[0]}>
              {week.map((day) => (
                <td key={day}>{played.has(day) && cell(day)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function dayTold(game: Game, day: string, result: Result | undefined): string {
  const medal = result && medalOf(result, parOf(game.id, day));
  return [
    inWords(day, { day: "numeric", month: "long" }),
    !result && t("not played"),
    result?.score !== undefined && scoreInWords(game, result.score),
    medal && medalInWords(medal),
    result?.hinted && t("with hints"),
    result && isLate(result) && t("played late"),
  ]
    .filter(Boolean)
    .join(", ");
}
