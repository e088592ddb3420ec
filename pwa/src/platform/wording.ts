/** Choosing a language and filling in a message, for the page and the service worker alike. */

import type { Messages } from "virtual:languages";
import { type Formatters, type FormatXMLElementFn, formatToParts } from "intl-messageformat";

export type Values = Record<string, string | number>;
export interface Spoken {
  language: string;
  messages: Messages;
}

const FORMATS = { number: {}, date: {}, time: {} };
const FORMATTERS: Formatters = {
  getNumberFormat: (locale, options) => new Intl.NumberFormat(locale, options as object),
  getDateTimeFormat: (locale, options) => new Intl.DateTimeFormat(locale, options),
  getPluralRules: (locale, options) => new Intl.PluralRules(locale, options),
};

/** `de-AT` is served by `de`, unless it has a catalogue of its own. */
export const match = (tag: string, catalogues: object): string | undefined =>
  [tag, tag.split("-")[0]?.toLowerCase()].find((code) => code && code in catalogues);

export const bestLanguage = (chosen: string, catalogues: object): string =>
  [chosen, ...navigator.languages].map((tag) => match(tag, catalogues)).find(Boolean) ?? "en";

/** The build has put each message's id in place of its English. */
export function fill<Tag>(
  { language, messages }: Spoken,
  id: string,
  values?: Record<string, string | number | FormatXMLElementFn<Tag>>,
): (string | Tag)[] {
  const message = messages[id];
  if (message === undefined) throw new Error(`The message ${id} is not loaded: see withWords.`);
  if (typeof message === "string") return [message];
  return formatToParts(message, language, FORMATTERS, FORMATS, values).map(({ value }) => value);
}

/** A name for use in a message. It cannot reorder the words round it, and is never translated. */
export const isolate = (name: string): string => `\u2068${name}\u2069`;

export const listedIn = (language: string, words: string[]): string =>
  new Intl.ListFormat(language === "en" ? "en-GB" : language).format(words);
