/**
 * Keeps text current under a browser's translator, and keeps names from being translated.
 *
 * A translator swaps the page's text nodes for its own, after which Preact's changes go to nodes
 * that nobody sees. So no text node is left to Preact: text is set as its element's `textContent`,
 * and text that lies among other elements is given an element of its own.
 */

import { type ComponentChild, Fragment, h, options, type VNode } from "preact";

/** An inline element that no style applies to. */
export const RUN = "x-text";
/** A fenced name, or a table's code. */
const NAME = /(\u2068.*?\u2069|\b[A-Z]{5}\b)/s;
const SVG_TEXT = ["text", "tspan"];

const isText = (child: unknown) => typeof child === "string" || typeof child === "number";
const isNothing = (child: unknown) => child == null || typeof child === "boolean";

/** `place` keeps the key apart from those of its neighbours. */
function run(text: string, place: number, inSvg: boolean): ComponentChild {
  const key = `${place} ${text}`;
  if (!text.trim()) return text;
  if (inSvg) return h("tspan", { key, "data-run": true }, text);
  if (!NAME.test(text)) return h(RUN, { textContent: text });
  const parts = text.split(NAME).map((part, n) => (n % 2 ? h("bdi", { textContent: part }) : part));
  return h(RUN, { key }, parts);
}

function guard({ type, props }: VNode<Record<string, unknown>>): void {
  if (type === "bdi") props.translate = false;
  if (typeof type !== "string" && type !== Fragment) return;
  if (type === RUN || "data-run" in props) return;
  const children: unknown[] = Array.isArray(props.children) ? props.children : [props.children];
  if (!children.some(isText)) return;

  const inSvg = SVG_TEXT.includes(type as string);
  const whole = children.filter(isText).join("");
  const onlyText = children.every((child) => isText(child) || isNothing(child));
  if (onlyText && type !== Fragment && !inSvg && !NAME.test(whole)) {
    props.textContent = whole;
    props.children = undefined;
    return;
  }
  // Each child keeps its place, so that an element beside the text is not made anew.
  let text = "";
  props.children = children.map((child, place) => {
    if (!isText(child)) return child;
    text += child;
    if (isText(children[place + 1])) return null;
    const finished = run(text, place, inSvg);
    text = "";
    return finished;
  });
}

export function guardText(): void {
  const before = options.vnode;
  options.vnode = (vnode) => {
    guard(vnode as VNode<Record<string, unknown>>);
    before?.(vnode);
  };
}
