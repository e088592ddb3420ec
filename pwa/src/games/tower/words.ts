import { type Event, FACTS, type Played, type Shift } from "../../generated/tower";
import { t } from "../../platform/language";
import { listed, mover, who } from "../../ui/words";
import type { Effect, TowerTable } from "./table";

export function cardName(card: string): string {
  const names: Record<string, string> = {
    rampage: t("Rampage"),
    grapple: t("Grapple"),
    swap: t("Swap"),
    lift: t("Lift"),
  };
  return names[card] ?? card;
}

export function explain(card: string): string {
  switch (card) {
    case "rampage":
      return t("Go up {stories}, knocking off every lone rival on the way.", {
        stories: FACTS.rampage,
      });
    case "grapple":
      return t("Go up as far as {stories}, onto a lone rival or to the top.", {
        stories: FACTS.grapple,
      });
    case "swap":
      return t("Trade places with a lone rival. Nobody falls.");
    case "lift":
      return t("Move your climber, or a lone rival, {stories} up or down.", {
        stories: FACTS.lift,
      });
    default:
      return t("Go up exactly {count, plural, one {# story} other {# stories}}.", {
        count: Number(card),
      });
  }
}

/** A story for a message, which words the ground and the top in its own way. */
export const storyOf = (story: number): string =>
  story === 0 ? "ground" : story === FACTS.top ? "top" : String(story);

const wayOf = ({ start, end }: Shift): string =>
  t(
    `from {start, select, ground {the ground} other {{start}}}
    to {end, select, ground {the ground} top {the top} other {{end}}}`,
    { start: storyOf(start), end: storyOf(end) },
  );

const climberOf = (table: TowerTable, seat: number): string =>
  t(
    "{who, select, you {your climber} other {{who}’s climber}}",
    { who: who(table, seat) },
    "What a lift takes, or a swap is with",
  );

/** "Climb from 3 to 8. Ben falls from 8." */
export function offer(
  table: TowerTable,
  { card, moved: [first, second], knocked }: Effect,
): string {
  if (!first) return t("Discard the {card}", { card: cardName(card) });
  // These words are addressed to whoever is to move, even on a phone that is passed round.
  const climber = climberOf({ ...table, onePhone: false }, (second ?? first).seat);
  const way = wayOf(first);
  const deeds: Record<string, string> = {
    rampage: t("Rampage {way}.", { way }),
    grapple: t("Grapple {way}.", { way }),
    swap: t("Swap with {climber}, {way}.", { climber, way }),
    lift: t("Lift {climber} {way}.", { climber, way }),
  };
  const falls = knocked.map(({ seat, start }) =>
    t("{who, select, you {You fall from {story}.} other {{who} falls from {story}.}}", {
      who: who(table, seat),
      story: start,
    }),
  );
  return [deeds[card] ?? t("Climb {way}.", { way }), ...falls].join(" ");
}

export function tell(table: TowerTable, played: Played): string {
  const falls = played.knocked.map(({ seat, start }) =>
    t("{who, select, you {You fell from {story}.} other {{who} fell from {story}.}}", {
      who: who(table, seat),
      story: start,
    }),
  );
  return [deed(table, played), ...falls].join(" ");
}

function deed(table: TowerTable, played: Played): string {
  const {
    seat,
    card,
    moved: [first, second],
  } = played;
  if (!first)
    return t(
      `{who, select, you {You could not play, and discarded the {card}.}
        other {{who} could not play, and discarded the {card}.}}`,
      { who: mover(table, played, seat), card: cardName(card) },
    );
  const [way, climber] = [wayOf(first), climberOf(table, (second ?? first).seat)];
  switch (card) {
    case "rampage":
      return t("{who, select, you {You rampaged {way}.} other {{who} rampaged {way}.}}", {
        who: mover(table, played, seat),
        way,
      });
    case "grapple":
      return t("{who, select, you {You grappled {way}.} other {{who} grappled {way}.}}", {
        who: mover(table, played, seat),
        way,
      });
    case "swap":
      return t(
        `{who, select, you {You swapped with {climber}, {way}.}
          other {{who} swapped with {climber}, {way}.}}`,
        { who: mover(table, played, seat), climber, way },
      );
    case "lift":
      // A bot that stands in lifts its person's climber, and not its own.
      if (first.seat === seat && mover(table, played, seat) === who(table, seat))
        return t(
          `{who, select, you {You lifted your own climber {way}.}
            other {{who} lifted their own climber {way}.}}`,
          { who: who(table, seat), way },
        );
      return t(
        "{who, select, you {You lifted {climber} {way}.} other {{who} lifted {climber} {way}.}}",
        { who: mover(table, played, seat), climber, way },
      );
    default:
      return t("{who, select, you {You climbed {way}.} other {{who} climbed {way}.}}", {
        who: mover(table, played, seat),
        way,
      });
  }
}

export const retell = (table: TowerTable, events: Event[]): string =>
  events.flatMap((event) => (event.type === "played" ? tell(table, event) : [])).join(" ");

/** "2 on the ground and 2 on 7 (safe)". */
export function standing({ view }: TowerTable, seat: number): string {
  const stories = view.climbers[seat] ?? [];
  return listed(
    [...new Set(stories)].map((story) => {
      const count = stories.filter((other) => other === story).length;
      return view.safe[seat]?.includes(story)
        ? t("{count} on {story} (safe)", { count, story })
        : t("{count} on {story, select, ground {the ground} top {the top} other {{story}}}", {
            count,
            story: storyOf(story),
          });
    }),
  );
}
