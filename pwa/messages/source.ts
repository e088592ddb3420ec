/** Finding the app's messages in its source, and text that should have been one. */

import { type ESTree, parseSync, Visitor } from "vite";

export interface Message {
  /** The English, in ICU's syntax. */
  text: string;
  /** Tells apart two uses of the same English, which other languages may word differently. */
  context: string | undefined;
}

export interface Call extends Message {
  node: ESTree.CallExpression;
  line: number;
  /** The names of the values given, unless they are passed on whole. */
  given: string[] | undefined;
  /** Those that come from `who`, and so may be "you". */
  people: string[];
}

export interface Fault {
  line: number;
  what: string;
}

const TRANSLATORS = new Set(["t", "rich"]);
/** Their arguments are for the browser or a programmer. */
const TECHNICAL_CALLS =
  /^(Error|console\.\w+|matchMedia|.*\.(animate|closest|matches|querySelector(All)?))$/;
const SPOKEN_ATTRIBUTES = /^(aria-(label|\w*description|valuetext)|alt|placeholder|title|label)$/;
const TECHNICAL_ATTRIBUTES =
  /^(class|style|d|key|rel|transform|preserveAspectRatio|aria-keyshortcuts)$/;
const PROSE =
  /^[^\p{L}/]*\p{Lu}\p{Ll}+(\P{L}|$)|\p{L}{2} \p{L}{2}|(^|, ) ?(?<= )\p{Ll}{2,}(\W|$)|’s/u;
const EXEMPTION = "not a message";

export function scan(file: string, code: string): { calls: Call[]; faults: Fault[] } {
  const calls: Call[] = [];
  const faults: Fault[] = [];
  const exempt: ESTree.Span[] = [];
  const shown = new Set<ESTree.Node>();
  const lines = code.split("\n");
  const lineOf = (node: ESTree.Span) => code.slice(0, node.start).split("\n").length;
  const source = (node: ESTree.Span) => code.slice(node.start, node.end);

  function check(node: ESTree.Node, text: string): void {
    const line = lineOf(node);
    const wording = shown.has(node) ? /\p{L}{2}/u : PROSE;
    if (
      wording.test(text) &&
      !exempt.some(({ start, end }) => start <= node.start && node.end <= end) &&
      !lines.slice(Math.max(0, line - 2), line).some((near) => near.includes(EXEMPTION))
    )
      faults.push({ line, what: `hard-coded text: ${JSON.stringify(text.trim())}` });
  }

  /** Marks whichever strings this expression can come to as being put in front of a player. */
  function show(node: ESTree.Node | null): void {
    if (node?.type === "JSXExpressionContainer") show(node.expression);
    else if (node?.type === "ConditionalExpression")
      [node.consequent, node.alternate].forEach(show);
    else if (node?.type === "LogicalExpression") [node.left, node.right].forEach(show);
    else if (node) shown.add(node);
  }

  function visitCall(node: ESTree.CallExpression): void {
    if (TECHNICAL_CALLS.test(source(node.callee))) exempt.push(node);
    if (!TRANSLATORS.has(source(node.callee))) return;
    const [first, values, third] = node.arguments;
    const [text, context] = [literal(first), literal(third)];
    if (!first || text === undefined) {
      faults.push({ line: lineOf(node), what: "a message must be one plain string" });
      return;
    }
    exempt.push(first, third ?? first);
    const fields = values?.type === "ObjectExpression" ? values.properties : [];
    const named = fields.flatMap((field) => (field.type === "Property" ? [field] : []));
    const whole = values && (values.type !== "ObjectExpression" || named.length < fields.length);
    const people = named.filter(({ value }) => source(value).startsWith("who("));
    calls.push({
      node,
      line: lineOf(node),
      text,
      context,
      given: whole ? undefined : named.map(({ key }) => source(key)),
      people: people.map(({ key }) => source(key)),
    });
  }

  new Visitor({
    CallExpression: visitCall,
    NewExpression: (node) => void (TECHNICAL_CALLS.test(source(node.callee)) && exempt.push(node)),
    BinaryExpression: (node) => void (node.operator.endsWith("==") && exempt.push(node)),
    SwitchCase: ({ test }) => void (test && exempt.push(test)),
    Property: ({ key }) => void exempt.push(key),
    TSLiteralType: (node) => void exempt.push(node),
    JSXAttribute(node) {
      if (TECHNICAL_ATTRIBUTES.test(source(node.name))) exempt.push(node);
      if (SPOKEN_ATTRIBUTES.test(source(node.name))) show(node.value);
    },
    JSXElement(node) {
      if (source(node.openingElement).includes("translate={false}")) exempt.push(node);
      node.children.forEach(show);
    },
    JSXFragment: ({ children }) => children.forEach(show),
    JSXText: (node) => check(node, node.value),
    Literal: (node) => void (typeof node.value === "string" && check(node, node.value)),
    TemplateLiteral: (node) => check(node, node.quasis.map(({ value }) => value.raw).join(", ")),
  }).visit(parseSync(file, code).program);
  return { calls, faults };
}

function literal(node: ESTree.Argument | undefined): string | undefined {
  if (node?.type === "Literal" && typeof node.value === "string") return node.value;
  if (node?.type !== "TemplateLiteral" || node.expressions.length) return undefined;
  return node.quasis[0]?.value.cooked?.replace(/\s+/g, " ").trim();
}
