/**
 * Takes the English out of the app's code, and builds each language in two parts: the messages of
 * the first page, and the rest. The service worker gets those of `src/push/` in every language.
 */

import { join } from "node:path";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import type { Plugin, Rolldown } from "vite";
import {
  catalogueOf,
  IN_THE_PAGE,
  idOf,
  languages,
  oneLine,
  ROOT,
  type Used,
  usedMessages,
} from "./catalogues.ts";
import { pseudo } from "./icu.ts";
import { scan } from "./source.ts";

export const PSEUDO = "en-XA";
const INDEX = "virtual:languages";
const PARSER = "@formatjs/icu-messageformat-parser";
const PARTS = ["first", "rest"];
const PUSH = join("src", "push");

export function messages(): Plugin {
  let used: ReturnType<typeof usedMessages> | undefined;
  let firstPage: Promise<Set<string>> | undefined;
  return {
    name: "messages",
    enforce: "pre",
    // Catalogues are parsed here, so the app needs no parser.
    config: (_, { command }) =>
      command === "build" ? { resolve: { alias: { [PARSER]: `${PARSER}/no-parser.js` } } } : {},
    resolveId: (id) => (id.startsWith(INDEX) ? `\0${id}` : undefined),
    async load(id) {
      if (id === `\0${INDEX}`) return index();
      if (!id.startsWith(`\0${INDEX}/`)) return;
      used ??= usedMessages();
      const all = [...used];
      const compile = (language: string, wanted: (files: string[]) => boolean) =>
        compiled(
          language,
          all.filter(([, { files }]) => wanted([...files])),
        );
      if (id === `\0${INDEX}/push`) {
        const forPush = (files: string[]) => files.some((file) => file.startsWith(PUSH));
        const spoken = ["en", ...languages()].map((code) => [code, compile(code, forPush)]);
        return `export default ${JSON.stringify(Object.fromEntries(spoken))}`;
      }
      const [language = "", part] = id.slice(INDEX.length + 2).split(".");
      if (this.environment.mode === "build") firstPage ??= staticImports(this, "src/main.tsx");
      const first = await firstPage;
      const inPart = (files: string[]) =>
        files.some((file) => first?.has(join(ROOT, file)) ?? true) === (part === "first");
      return `export default ${JSON.stringify(compile(language, inPart))}`;
    },
    // An edit may add a message or translate one, so the catalogues are made again.
    hotUpdate({ file }) {
      if (!/\.(tsx?|po)$/.test(file)) return;
      used = undefined;
      this.environment.moduleGraph.invalidateAll();
      this.environment.hot.send({ type: "full-reload" });
      return [];
    },
    transformIndexHtml: (html) =>
      html.replace(IN_THE_PAGE, (_, text: string) => {
        const attributes = languages().map((language) => {
          const translation = catalogueOf(language).get(idOf(oneLine(text)))?.translation || text;
          return ` data-${language}="${translation.replace(/[&"]/g, (c) => `&#${c.charCodeAt(0)};`)}"`;
        });
        return `${attributes.join("")}>${text}`;
      }),
    transform(code, file) {
      if (!file.startsWith(join(ROOT, "src")) || !/\.tsx?$/.test(file)) return;
      const cuts = scan(file, code).calls.flatMap((call) => {
        const [text, values, context] = call.node.arguments;
        return [
          ...(text ? [{ ...text, put: JSON.stringify(idOf(call)) }] : []),
          ...(values && context ? [{ start: values.end, end: context.end, put: "" }] : []),
        ];
      });
      return cuts
        .sort((a, b) => b.start - a.start)
        .reduce((all, { start, end, put }) => all.slice(0, start) + put + all.slice(end), code);
    },
  };
}

function compiled(language: string, wanted: [id: string, Used][]): object {
  const known = ["en", PSEUDO].includes(language) ? undefined : catalogueOf(language);
  const entries = wanted.map(([key, { text }]) => {
    const tree = parse(known?.get(key)?.translation || text);
    const [only, ...more] = language === PSEUDO ? pseudo(tree) : tree;
    return [key, only?.type === TYPE.literal && !more.length ? only.value : tree];
  });
  return Object.fromEntries(entries);
}

function index(): string {
  const loaders = ["en", ...languages(), PSEUDO].map((language) => {
    const parts = PARTS.map((part) => `${part}: () => import("${INDEX}/${language}.${part}.js")`);
    return `"${language}": { ${parts} }`;
  });
  return `export default { ${loaders} }`;
}

async function staticImports(context: Rolldown.PluginContext, entry: string): Promise<Set<string>> {
  const found = new Set([join(ROOT, entry)]);
  for (const id of found)
    for (const next of (await context.load({ id, resolveDependencies: true })).importedIds)
      if (next.startsWith(join(ROOT, "src"))) found.add(next);
  return found;
}
