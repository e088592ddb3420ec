/** What `make lint` requires of the app's messages and of each language. */

import type { Entry, Used } from "./catalogues.ts";
import { placeholders } from "./icu.ts";
import type { Call } from "./source.ts";

export function faultsOfCall({ text, given, people }: Call): string[] {
  return explained(text, () => {
    const found = placeholders(text);
    const taken = found.filter((name) => /^\w+$/.test(name));
    return [
      ...taken.filter((name) => given && !given.includes(name)).map((name) => `no value: ${name}`),
      ...(given ?? []).filter((name) => !taken.includes(name)).map((name) => `unused: ${name}`),
      ...people
        .filter((name) => !found.includes(`${name}=you`))
        .map((name) => `needs {${name}, select, you {…} other {…}}`),
    ];
  });
}

export function faultsOfCatalogue(used: Map<string, Used>, known: Map<string, Entry>): string[] {
  const unused = [...known].filter(([id]) => !used.has(id));
  return [
    ...unused.map(([, { text }]) => `unused, in "${text}"`),
    ...[...used].flatMap(([id, { text }]) =>
      explained(text, () => {
        const entry = known.get(id);
        if (!entry?.translation || entry.fuzzy) return ["missing"];
        // `fitToNames` cannot see through a tag.
        if (/(^|[\s{])(de|que|y|o) <b>\{(who|whom|names?|host|by)\}/.test(entry.translation))
          return ["the word before a name must be inside its <b>"];
        const [english, theirs] = [text, entry.translation].map((one) => `${placeholders(one)}`);
        return english === theirs ? [] : [`placeholders are [${theirs}], not [${english}]`];
      }),
    ),
  ];
}

function explained(text: string, find: () => string[]): string[] {
  try {
    return find().map((fault) => `${fault}, in "${text}"`);
  } catch (error) {
    return [`not ICU syntax (${(error as Error).message}), in "${text}"`];
  }
}
