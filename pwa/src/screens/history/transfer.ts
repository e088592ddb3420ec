/** The history as one file, and back. Statistics and streaks follow from it. */

import * as v from "valibot";
import { t } from "../../platform/language";
import { admit, KEPT } from "../../storage/admission";
import { orderOf } from "../../storage/decks";
import { asFile, hasRecord, keepRecord, readRecord } from "../../storage/records";
import { keyOf, type Result, results } from "../../storage/results";
import { isolate } from "../../ui/words";
import { STRENGTHS } from "./strengths";

/** Worded while drawing, so that it follows the language. */
export type Sentence = () => string;

export const FORMAT = 1;
const LAST_DATE = 8.64e15;

const text = v.pipe(v.string(), v.maxLength(200));
const number = v.pipe(v.number(), v.finite());
const within = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const seats = <T>(each: v.GenericSchema<unknown, T>) => v.pipe(v.array(each), v.maxLength(8));
/** Other programs write a value that is missing as null. */
const maybe = <T>(schema: v.GenericSchema<unknown, T>) =>
  v.optional(
    v.pipe(
      v.nullable(schema),
      v.transform((value) => value ?? undefined),
    ),
  );

const ENTRY = v.object({
  id: text,
  when: within(0, LAST_DATE),
  dated: maybe(v.boolean()),
  offset: maybe(within(-12 * 60, 14 * 60)),
  game: text,
  mode: text,
  names: seats(text),
  won: v.boolean(),
  score: maybe(number),
  seat: maybe(within(0, 7)),
  winners: maybe(seats(text)),
  guests: maybe(seats(v.object({ name: text, score: maybe(number) }))),
  deck: maybe(
    v.pipe(
      text,
      v.trim(),
      v.toLowerCase(),
      v.check((name) => Boolean(orderOf(name))),
    ),
  ),
  hinted: maybe(v.boolean()),
  level: maybe(within(1, 99)),
  strength: maybe(v.pipe(text, v.trim(), v.toLowerCase(), v.picklist(STRENGTHS))),
  record: maybe(v.looseObject({})),
} satisfies Record<Exclude<keyof Result, "again"> | "record", unknown>);

/** `unread` counts the games whose record is not in the file, since it could not be read. */
export async function exported(): Promise<{ file: File; unread: number }> {
  const history: (Result & { record: unknown })[] = [];
  let unread = 0;
  for (const result of results.fresh()) {
    const record = await readRecord(keyOf(result))
      .then((bytes) => bytes && new Response(bytes).json())
      .catch(() => void unread++);
    history.push({ ...result, record });
  }
  const text = JSON.stringify({ format: FORMAT, history });
  return { file: new File([text], "tacit-history.json", { type: "application/json" }), unread };
}

/** Adds the games that this phone lacks, all or none. Gives a sentence on how that went. */
export async function imported(history: unknown[]): Promise<Sentence> {
  const read = v.safeParse(v.array(ENTRY), history, { abortEarly: true });
  if (!read.success) return () => damage(read.issues[0]);
  const { keys, added, stored } = admit(
    read.output.map(({ record, ...result }) => result),
    results.attempt,
  );
  if (!stored) return () => t("This browser could not store those games, so nothing was added.");
  let whole = true;
  for (const [index, { record }] of read.output.entries()) {
    const key = keys[index];
    if (key && record && !(await hasRecord(key)))
      whole = (await keepRecord(key, await asFile(record))) && whole;
  }
  if (!whole)
    return () => t("The games were added, but this browser could not store their replays.");
  if (keys.includes(undefined))
    return () =>
      t(
        "{count, plural, one {# game added.} other {# games added.}} Older ones were left out, since the history keeps the last {kept, number}.",
        { count: added, kept: KEPT },
      );
  return () =>
    history.length
      ? t(
          "{count, plural, =0 {This phone already has all those games.} one {# game added.} other {# games added.}}",
          { count: added },
        )
      : t("That history has no games in it.");
}

function damage({ path }: v.BaseIssue<unknown>): string {
  const [index, field] = path?.map(({ key }) => key) ?? [];
  const number = Number(index) + 1;
  return field
    ? t("Game {number} of that history has no valid “{field}”, so nothing was added.", {
        number,
        field: isolate(String(field)),
      })
    : t("Game {number} of that history is damaged, so nothing was added.", { number });
}
