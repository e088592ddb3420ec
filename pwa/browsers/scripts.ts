/** What a script uses that one of the oldest browsers lacks. Without types, this goes by names. */

import type { Identifier } from "@mdn/browser-compat-data";
import { type ESTree, parseSync, Visitor } from "vite";
import { byName, DATA, lacking, lackingAll, type Use } from "./support.ts";

const GLOBALS = { ...DATA.api, ...DATA.javascript.builtins } as Record<string, Identifier>;
const MEMBERS = byName([DATA.api, DATA.javascript.builtins ?? {}], 2);
const { lookbehind_assertion: LOOKBEHIND } = DATA.javascript.regular_expressions ?? {};

const nameOf = (node: ESTree.Node): string =>
  node.type === "Identifier" || node.type === "JSXIdentifier" ? node.name : "";

/** The members that a script defines. A browser's feature of the same name is not what is meant. */
export function ownNames(file: string, code: string): string[] {
  const names: string[] = [];
  const note = ({ key }: { key: ESTree.Node }) => void names.push(nameOf(key));
  new Visitor({
    Property: note,
    PropertyDefinition: note,
    MethodDefinition: note,
    TSPropertySignature: note,
    TSMethodSignature: note,
  }).visit(parseSync(file, code).program);
  return names;
}

/** What is reached with `?.` after it, as in `navigator.vibrate?.()`, may be missing. */
export function newerScripts(file: string, code: string, own: Set<string>): Use[] {
  const uses: Use[] = [];
  const guarded = new Set<ESTree.Node>();
  const note = (node: ESTree.Node, feature: string, lacking: string[]) => {
    const line = code.slice(0, node.start).split("\n").length;
    if (lacking.length && !guarded.has(node)) uses.push({ line, feature, lacking });
  };
  const noteMember = (node: ESTree.Node, name: string) =>
    own.has(name) || note(node, name, lackingAll(MEMBERS.get(name)));
  new Visitor({
    CallExpression(node) {
      if (node.optional) guarded.add(node.callee);
      const name = nameOf(node.callee);
      note(node.callee, name, lacking(GLOBALS[name] ?? GLOBALS.Window?.[name]));
    },
    NewExpression: (node) => note(node, nameOf(node.callee), lacking(GLOBALS[nameOf(node.callee)])),
    MemberExpression(node) {
      if (node.optional) guarded.add(node.object);
      if (node.computed) return;
      const [owner, name] = [nameOf(node.object), nameOf(node.property)];
      const known = GLOBALS[owner === "navigator" ? "Navigator" : owner];
      const exact = known?.[`${name}_static`] ?? known?.[name];
      if (exact) note(node, `${owner}.${name}`, lacking(exact));
      else noteMember(node, name);
    },
    JSXAttribute: (node) => void noteMember(node, nameOf(node.name)),
    Literal(node) {
      if ("regex" in node && /\(\?<[=!]/.test(node.regex.pattern))
        note(node, "lookbehind", lacking(LOOKBEHIND));
    },
  }).visit(parseSync(file, code).program);
  return uses;
}
