/** Choosing a language and filling in a message, for the page and the service worker alike. */

import type { Messages } from "virtual:languages";
import { type Formatters, type FormatXMLElementFn, formatToParts } from "intl-messageformat";
import { fitToNames } from "./names";

export type Values = Record<string, string | number>;
export interface Spoken {
  language: string;
  messages: Messages;
}

const FORMATS = { number: {}, date: {}, time: {} };
const made = new Map<string, unknown>();

/** Making a formatter takes far longer than using it. */
function kept<Options, Made>(Kind: new (locale?: string | string[], options?: Options) => Made) {
  return (locale?: string | string[], options?: object): Made => {
    const key = JSON.stringify([Kind.name, locale, options]);
    if (!made.has(key)) made.set(key, new Kind(locale, options as Options));
    return made.get(key) as Made;
  };
}

const FORMATTERS: Formatters = {
  getNumberFormat: kept(Intl.NumberFormat),
  getDateTimeFormat: kept(Intl.DateTimeFormat),
  getPluralRules: kept(Intl.PluralRules),
};

/** `de-AT` is served by `de`, unless it has a catalogue of its own. */
export const match = (tag: string, catalogues: object): string | undefined =>
  [tag, tag.split("-")[0]?.toLowerCase()].find((code) => code && Object.hasOwn(catalogues, code));

/** The browser's languages, as tags that `Intl` takes. A system may give `de_AT.UTF-8@euro`, or `C`. */
export const browserLanguages = (): string[] =>
  (navigator.languages?.length ? navigator.languages : [navigator.language]).flatMap((given) => {
    const [tag = ""] =
      String(given)
        .replaceAll("_", "-")
        .match(/[\w-]+/) ?? [];
    try {
      return Intl.getCanonicalLocales(tag);
    } catch {
      return tag.match(/^[a-z]{2}\b/i) ?? [];
    }
  });

export const bestLanguage = (chosen: string, catalogues: object): string =>
  [chosen, ...browserLanguages()].map((tag) => match(tag, catalogues)).find(Boolean) ?? "en";

/** The build has put each message's id in place of its English. */
export function fill<Tag>(
  { language, messages }: Spoken,
  id: string,
  values?: Record<string, string | number | FormatXMLElementFn<Tag>>,
): (string | Tag)[] {
  const message = messages[id];
  if (message === undefined) throw new Error(`The message ${id} is not loaded: see withWords.`);
  if (typeof message === "string") return [message];
  return formatToParts(message, language, FORMATTERS, FORMATS, values).map(({ value }) =>
    typeof value === "string" ? fitToNames(language, value) : value,
  );
}

/** A name for use in a message. It cannot reorder the words round it, and is never translated. */
export const isolate = (name: string): string => `\u2068${name}\u2069`;

export const listedIn = (language: string, words: string[]): string =>
  fitToNames(language, kept(Intl.ListFormat)(language === "en" ? "en-GB" : language).format(words));
