/** Small words that change with the sound of the name after them, which no translator can know. */

type Change = [word: RegExp, before: RegExp, becomes: string];

const CHANGES: Record<string, Change[]> = {
  // An h may be mute or not, and "de Hugo" is right either way. Yves has a vowel, and Yann does not.
  fr: [[/^(d|(?:lors|puis)?qu)e $/i, /^([aeiouæœø]|y[^aeiou])/, "$1’"]],
  es: [
    [/^y $/, /^(i|hi(?![aeou])|y[^aeiou])/, "e "],
    [/^o $/, /^h?[oø]/, "u "],
  ],
};

/** A name is known by the fence that `isolate` gives it. */
export const fitToNames = (language: string, text: string): string =>
  (CHANGES[language] ?? []).reduce(
    (fitted, [word, before, becomes]) =>
      fitted.replace(/\p{L}+ (?=\u2068([^\u2069]*))/gu, (found, name: string) =>
        before.test(plain(name)) ? found.replace(word, becomes) : found,
      ),
    text,
  );

/** Without accents, or whatever is not spoken, such as an emoji. */
const plain = (name: string): string =>
  name
    .normalize("NFKD")
    .replace(/[^\p{L}\d]/gu, "")
    .toLowerCase();
