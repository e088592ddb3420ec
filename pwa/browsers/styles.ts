/** What a style sheet uses that one of the oldest browsers lacks. */

import type { Identifier } from "@mdn/browser-compat-data";
import { type Declaration, type Node, parse } from "postcss";
import { byName, DATA, lacking, lackingAll, type Use } from "./support.ts";

const {
  properties,
  selectors,
  types,
  "at-rules": atRules,
} = DATA.css as Record<string, Identifier>;
const FUNCTIONS = byName([types ?? {}], 3);
const SELECTORS = byName([selectors ?? {}], 1);
/** Older browsers parse these and then ignore or drop them, which the data has under no such name. */
const TRAPS = [/\bsafe (center|end|flex-end)/, /\(from /, /\bstyle\(/, /:nth-[a-z-]+\([^)]* of /];

const all = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, found]) => found ?? "");

function isGuarded({ parent }: Node): boolean {
  return Boolean(parent && (("name" in parent && parent.name === "supports") || isGuarded(parent)));
}

/** With a variable in it, a value is not judged until too late to fall back. */
function hasFallback(declaration: Declaration): boolean {
  const before = declaration.prev();
  const late = declaration.variable || declaration.value.includes("var(");
  return !late && before?.type === "decl" && before.prop === declaration.prop;
}

export function newerStyles(css: string): Use[] {
  const uses: Use[] = [];
  parse(css).walk((node) => {
    if (node.type === "comment" || isGuarded(node)) return;
    if (node.type === "atrule" && node.name === "supports") return;
    const note = (feature: string, lacking: string[]) => {
      if (lacking.length) uses.push({ line: node.source?.start?.line ?? 0, feature, lacking });
    };
    const text = node.type === "decl" ? node.value : "params" in node ? node.params : node.selector;
    for (const trap of TRAPS) if (trap.test(text)) note(trap.exec(text)?.[0] ?? "", ["chrome"]);
    if (node.type === "atrule") note(`@${node.name}`, lacking(atRules?.[node.name]));
    else if (node.type === "rule")
      for (const name of all(text, /:([a-z-]+)/g))
        note(`:${name}`, lackingAll(SELECTORS.get(name)));
    else if (node.parent?.type !== "atrule" && !hasFallback(node)) {
      const property = properties?.[node.prop];
      note(node.prop, lacking(property));
      if (!lacking(property).length)
        for (const word of all(text, /(?<![\w-])([a-z][a-z-]*)(?![\w(-])/g))
          note(`${node.prop}: ${word}`, lacking(property?.[word]));
      for (const name of all(text, /([a-z][\w-]*)\(/g))
        note(`${name}()`, lackingAll(FUNCTIONS.get(name)));
      for (const unit of all(text, /(?<![\w#-])-?[\d.]+([a-z]+)/g))
        note(unit, lacking(types?.length?.[unit]));
    }
  });
  return uses;
}
