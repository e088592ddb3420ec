/** The history as one file, and back. Statistics and streaks follow from it. */

import { t } from "../../platform/language";
import { asFile, findRecord, keepRecord } from "../../storage/records";
import { keyOf, type Result, results, trimmed } from "../../storage/results";

const FORMAT = 1;
type Entry = Result & { record?: unknown };

export async function exported(): Promise<File> {
  const history: Entry[] = [];
  for (const result of results.current.peek()) {
    const record = await findRecord(keyOf(result));
    history.push({ ...result, record: record && (await new Response(record).json()) });
  }
  const text = JSON.stringify({ format: FORMAT, history });
  return new File([text], "tacit-history.json", { type: "application/json" });
}

type Check = (value: unknown) => boolean;
const text: Check = (value) => typeof value === "string" && value.length < 200;
const flag: Check = (value) => typeof value === "boolean";
const list = (check: Check) => (value: unknown) =>
  Array.isArray(value) && value.length <= 8 && value.every(check);
const maybe = (check: Check) => (value: unknown) => value === undefined || check(value);
const fits = (shape: Record<string, Check>) => (value: unknown) =>
  Object.entries(shape).every(([field, check]) => check(Object(value)[field]));
const SHAPE: Record<keyof Result, Check> = {
  id: text,
  when: (value) => Number.isInteger(value) && !Number.isNaN(new Date(Number(value)).getTime()),
  game: text,
  mode: text,
  names: list(text),
  won: flag,
  score: maybe(Number.isFinite),
  seat: maybe(Number.isInteger),
  winners: maybe(list(text)),
  guests: maybe(list(fits({ name: text, score: maybe(Number.isFinite) }))),
  deck: maybe(text),
  hinted: maybe(flag),
  again: maybe(flag),
  dated: maybe(flag),
};

/** Adds the games that this phone lacks, all or none. Gives a sentence on how that went. */
export async function imported(file: { format?: unknown; history: unknown[] }): Promise<string> {
  if (file.format !== FORMAT)
    return t("That history is from a newer version of Tacit. Update the app to open it.");
  const damaged = file.history.findIndex((entry) => !fits(SHAPE)(entry));
  if (damaged >= 0)
    return t("Game {number} of that history is damaged, so nothing was added.", {
      number: damaged + 1,
    });
  const entries = file.history as Entry[];
  const arrivals = entries.map(({ record, ...result }) => result);
  let count = 0;
  results.change((old) => {
    const all = new Map([...arrivals, ...old].map((result) => [keyOf(result), result]));
    count = all.size - old.length;
    return trimmed([...all.values()].sort((a, b) => b.when - a.when));
  });
  let whole = true;
  for (const entry of entries)
    if (entry.record && !(await findRecord(keyOf(entry))))
      whole = (await keepRecord(keyOf(entry), await asFile(entry.record))) && whole;
  return whole
    ? t(
        "{count, plural, =0 {This phone already has all those games.} one {# game added.} other {# games added.}}",
        { count },
      )
    : t("The games were added, but this browser could not store their replays.");
}
