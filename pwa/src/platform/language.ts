/** The phone's language, and the app's words in it. docs/code/languages.md is the guide. */

import catalogues, { type Messages } from "virtual:languages";
import { computed, signal } from "@preact/signals";
import type { FormatXMLElementFn } from "intl-messageformat";
import { chosenLanguage } from "../storage/items";
import { share } from "../storage/shared";
import { bestLanguage, browserLanguages, fill, match, type Spoken, type Values } from "./wording";

export type { Values };

const PSEUDO = "en-XA";

const SILENT: Spoken = { language: "en", messages: {} };
const spoken = signal(SILENT);
/** Set once the app has gone beyond its first page. */
let wholeApp = false;
/** The language that has all its words loaded, if that is the one being spoken. */
let spokenWhole: string | undefined;

export const LANGUAGES = Object.keys(catalogues).filter((code) => code !== PSEUDO);
export const language = computed(() => spoken.value.language);
/** With the browser's region, if it has one for this language, so that dates look as expected. */
export const locale = computed(
  () =>
    browserLanguages().find((tag) => match(tag, catalogues) === language.value) ?? language.value,
);

const wanted = (): string => bestLanguage(chosenLanguage.current.peek(), catalogues);

async function load(code: string, whole: boolean): Promise<Messages> {
  const parts = whole ? (["first", "rest"] as const) : (["first"] as const);
  const loaded = await Promise.all(parts.map((part) => catalogues[code]?.[part]()));
  return Object.assign({}, ...loaded.map((module) => module?.default));
}

/** Loads the language that is wanted, and redraws the app in it. */
export async function speak(): Promise<void> {
  const [code, whole] = [wanted(), wholeApp];
  const messages = await load(code, whole);
  if (code !== wanted()) return speak();
  // Once whole, it is left alone: the first page's words may come last, and a change redraws all.
  if (spokenWhole !== code) {
    spoken.value = { language: code, messages };
    spokenWhole = whole ? code : undefined;
  }
  document.documentElement.lang = code;
  share("language", chosenLanguage.current.peek());
}

// Another tab may choose one. If its words cannot be fetched, this tab goes on as it is.
chosenLanguage.current.subscribe(() => spoken.peek() === SILENT || speak().catch(() => {}));

/** Overrides the browser's language from now on, unless this one cannot be loaded. */
export async function choose(code: string): Promise<void> {
  await load(code, wholeApp);
  chosenLanguage.set(code);
  await speak();
}

/** Code that is loaded after the first page must come through here, so that its words come too. */
export async function withWords<Code>(loading: Promise<Code>): Promise<Code> {
  wholeApp = true;
  return (await Promise.all([loading, spokenWhole === wanted() || speak()]))[0];
}

export const format = <Tag>(
  id: string,
  values?: Record<string, string | number | FormatXMLElementFn<Tag>>,
): (string | Tag)[] => fill(spoken.value, id, values);

/**
 * A message in the phone's language. A component that calls this is redrawn when that changes.
 * `message` is one plain string in ICU's syntax, and `context` tells apart two of the same English.
 */
export const t = (message: string, values?: Values, _context?: string): string =>
  format<string>(message, values).join("");
