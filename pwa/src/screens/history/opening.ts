/** Tells a history from a record, and both from other files, before any engine is asked for. */

import { GAMES } from "../../games/catalogue";
import { RECORDS } from "../../generated/study";
import { t } from "../../platform/language";
import { keepRecord, OPENED } from "../../storage/records";
import { isolate } from "../../ui/words";
import { FORMAT, imported, type Sentence } from "./transfer";

const HISTORY_BYTES = 100e6;

/** Unlike `file.text()`, this follows a byte order mark. */
const textOf = (file: File): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = reject;
    reader.readAsText(file);
  });

/** More forgiving than the rules are with a record that was edited by hand, so none is lost here. */
const bare = (word: unknown): string =>
  String(word)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^a-z\d]/g, "");

const foreign = (): string =>
  t("That file is not a record. Choose one made by “Save record” after a game, or by “Export”.");
const tooLarge = (): string => t("That file is too large to be a record or a history.");

/** Gives a sentence on how that went; or nothing, for a record that now waits to be replayed. */
export async function openFile(file: File): Promise<Sentence | undefined> {
  if (file.size > HISTORY_BYTES) return tooLarge;
  const text = await textOf(file);
  if (!/^\s*\{\s*"/.test(text)) return foreign;
  let fields: Map<string, unknown>;
  try {
    fields = new Map(Object.entries(JSON.parse(text)).map(([key, value]) => [bare(key), value]));
  } catch {
    return () => t("That file is not a record or a history: it is cut short or damaged.");
  }
  const [format, history] = [Number.parseFloat(`${fields.get("format")}`), fields.get("history")];
  if (fields.has("game")) return faultOfRecord(file, fields, format) ?? keep(file);
  if (!Array.isArray(history) || !(Number.isInteger(format) && format > 0)) return foreign;
  return format === FORMAT
    ? imported(history)
    : () => t("That history is from a newer version of Tacit. Update the app to open it.");
}

function faultOfRecord(
  file: File,
  fields: Map<string, unknown>,
  format: number,
): Sentence | undefined {
  const missing = RECORDS.keys.find((key) => !fields.has(key));
  if (missing && !(format > RECORDS.format))
    return () => t("That file is not a record: it has no “{field}”.", { field: isolate(missing) });
  if (format > RECORDS.format || !GAMES.some(({ id }) => bare(id) === bare(fields.get("game"))))
    return () => t("This version of Tacit does not know that record’s game or its format.");
  return file.size > RECORDS.bytes ? tooLarge : undefined;
}

async function keep(file: File): Promise<undefined> {
  await keepRecord(OPENED, await file.arrayBuffer());
}
