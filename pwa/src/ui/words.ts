/** Messages about players, and messages with emphasis. docs/code/languages.md is the guide. */

import { type ComponentChild, h } from "preact";
import type { SeatView } from "../generated/protocol";
import { format, language, locale, t, type Values } from "../platform/language";
import { isolate, listedIn } from "../platform/wording";
import { RUN } from "./text";

export { isolate };

/** "a, b and c". */
export const listed = (words: string[]): string => listedIn(language.value, words);

/** Like `t`, for a message with `<b>` in it. */
export function rich(message: string, values?: Values): ComponentChild {
  const parts = format<ComponentChild>(message, {
    ...values,
    b: (inner) => h("b", null, inner),
  });
  // A browser's translator may rearrange the parts, so they are only ever replaced together.
  return h(RUN, { key: JSON.stringify([language.value, message, values]) }, [parts]);
}

export const pointsInWords = (points: number): string =>
  t("{points, plural, one {# point} other {# points}}", { points });

export interface Company {
  seat: number | null;
  seats: SeatView[];
  onePhone?: boolean;
}

/** On a phone that several people share, nobody is "you". */
export function isYou({ seat, seats, onePhone }: Company, other: number): boolean {
  return (
    other === seat && !(onePhone && seats.filter((who) => !who.bot || who.resigned).length > 1)
  );
}

export const named = (table: Company, seat: number): string =>
  isolate(table.seats[seat]?.name ?? "");

/** For `{who, select, you {You played.} other {{who} played.}}`. */
export const who = (table: Company, seat: number): string =>
  isYou(table, seat) ? "you" : named(table, seat);

/** Like `who`, for whoever made a move: that may have been a bot, standing in for the seat's person. */
export function mover(table: Company, event: object, seat: number): string {
  const { bot_for = [] } = event as { bot_for?: number[] };
  return bot_for.includes(seat)
    ? t(
        "{who, select, you {Your bot} other {{who}’s bot}}",
        { who: who(table, seat) },
        "Begins a sentence",
      )
    : who(table, seat);
}

/** A name that stands alone. */
export const labelOf = (table: Company, seat: number): string =>
  isYou(table, seat) ? t("You") : named(table, seat);

export const turnOf = (table: Company, seat: number): string =>
  t("{who, select, you {Your turn} other {{who}’s turn}}", { who: who(table, seat) });

/** "Ana and Ben". The reader is named like anyone else, so that no verb must agree with a mix. */
export const allNamed = (table: Company, seats: number[]): string =>
  listed(seats.map((seat) => named(table, seat)));

/** For a message that may begin with a value, such as "your 12". */
export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A day, fenced like a name: it comes from the browser, already in the phone's language. */
export const dateOf = (when: number, options?: Intl.DateTimeFormatOptions): string =>
  isolate(new Date(when).toLocaleDateString(locale.value, options));

/** A day and a time of day. */
export const momentOf = (when: number): string =>
  dateOf(when, { day: "numeric", month: "long", hour: "numeric", minute: "2-digit" });
