/** The gettext PO files in `languages/`, whose messages are in ICU's syntax. */

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { type GetTextTranslations, po } from "gettext-parser";
import { type Call, type Fault, type Message, scan } from "./source.ts";

export const ROOT = join(import.meta.dirname, "..");
export const FOLDER = join(ROOT, "languages");

export interface Entry extends Message {
  translation: string;
  /** What a translator has written beside it, and whether they have marked it as unsure. */
  note?: string | undefined;
  fuzzy?: boolean;
}

export interface Used extends Message {
  files: Set<string>;
}

/** What stands for a message in the built app, so that no phone downloads two languages. */
export const idOf = ({ text, context = "" }: Message): string =>
  createHash("sha256").update(`${context}\u0004${text}`).digest("base64url").slice(0, 6);

export const languages = (): string[] =>
  readdirSync(FOLDER)
    .filter((name) => name.endsWith(".po"))
    .map((name) => basename(name, ".po"));

export function scanApp(): { file: string; calls: Call[]; faults: Fault[] }[] {
  return readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" })
    .filter((name) => /(?<!\.test|\.d)\.tsx?$/.test(name))
    .sort()
    .map((name) => join("src", name))
    .map((file) => ({ file, ...scan(file, readFileSync(join(ROOT, file), "utf8")) }));
}

/** What the page says by itself, to a browser that cannot run the app. */
export const IN_THE_PAGE = / data-message>([^<]*)/g;
export const oneLine = (text: string): Message => ({
  text: text.replace(/\s+/g, " ").trim(),
  context: undefined,
});

export function usedMessages(scanned = scanApp()): Map<string, Used> {
  const used = new Map<string, Used>();
  const page = readFileSync(join(ROOT, "index.html"), "utf8").matchAll(IN_THE_PAGE);
  const inThePage = { file: "index.html", calls: [...page].map(([, text = ""]) => oneLine(text)) };
  for (const { file, calls } of [inThePage, ...scanned])
    for (const { text, context } of calls) {
      const id = idOf({ text, context });
      const known = used.get(id) ?? { text, context, files: new Set<string>() };
      if (known.text !== text) throw new Error(`Two messages have the id ${id}. Reword: ${text}`);
      used.set(id, { ...known, files: known.files.add(file) });
    }
  return used;
}

export function readCatalogue(content: Buffer | string): Map<string, Entry> {
  const entries = Object.values(po.parse(content.toString().trim()).translations)
    .flatMap((context) => Object.values(context))
    .filter(({ msgid }) => msgid)
    .map(({ msgid, msgctxt, msgstr, comments }) => ({
      text: msgid,
      context: msgctxt,
      translation: msgstr[0] ?? "",
      note: comments?.translator,
      fuzzy: Boolean(comments?.flag?.includes("fuzzy")),
    }));
  return new Map(entries.map((entry) => [idOf(entry), entry]));
}

export const catalogueOf = (language: string): Map<string, Entry> =>
  readCatalogue(readFileSync(join(FOLDER, `${language}.po`)));

/** Every message in use, in the order of the source, with any translation that it has. */
export function writeCatalogue(
  language: string,
  used: Map<string, Used>,
  known: Map<string, Entry>,
): string {
  const translations: GetTextTranslations["translations"] = {};
  for (const [id, { text, context, files }] of used) {
    const entry = known.get(id);
    translations[context ?? ""] ??= {};
    Object.assign(translations[context ?? ""] ?? {}, {
      [text]: {
        msgid: text,
        msgctxt: context,
        msgstr: [entry?.translation ?? ""],
        comments: {
          translator: entry?.note,
          reference: [...files].join("\n"),
          flag: entry?.fuzzy ? "fuzzy" : undefined,
        },
      },
    });
  }
  const headers = { Language: language, "Content-Type": "text/plain; charset=utf-8" };
  return `${po.compile({ charset: "utf-8", headers, translations }, { foldLength: 0 })}\n`;
}
