/** Messages as trees: what must match between languages, and the pseudo-language. */

import { type MessageFormatElement, parse, TYPE } from "@formatjs/icu-messageformat-parser";

type Tree = MessageFormatElement[];

function* walk(tree: Tree): Generator<MessageFormatElement> {
  for (const element of tree) {
    yield element;
    if (element.type === TYPE.tag) yield* walk(element.children);
    if ("options" in element)
      for (const { value } of Object.values(element.options)) yield* walk(value);
  }
}

/** The values that a message takes, its tags as `<b>`, and its selects' arms as `who=you`. */
export function placeholders(text: string): string[] {
  const found = [...walk(parse(text))].flatMap((element) => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    if (element.type === TYPE.tag) return [`<${element.value}>`];
    const arms = element.type === TYPE.select ? Object.keys(element.options) : [];
    return [element.value, ...arms.map((arm) => `${element.value}=${arm}`)];
  });
  return [...new Set(found)].sort();
}

const ACCENTED = "áƀçðéƒĝĥíĵķļɱñóþɋŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞɊŔŠŢÚṼŴẊÝŽ";
const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const LONGER = 0.4;

/** Each word 40% longer, and with no plain letter left, so that untranslated text stands out. */
export function pseudo(tree: Tree): Tree {
  for (const element of walk(tree)) {
    if (element.type !== TYPE.literal) continue;
    let owed = 0;
    element.value = element.value.replace(/([a-z]+)([^a-z]*)/gi, (all, word: string, gap) => {
      owed += all.length * LONGER;
      const extra = Math.round(owed);
      owed -= extra;
      const longer = word + word.slice(-1).toLowerCase().repeat(extra);
      return [...longer].map((letter) => ACCENTED[PLAIN.indexOf(letter)]).join("") + gap;
    });
  }
  return tree;
}
