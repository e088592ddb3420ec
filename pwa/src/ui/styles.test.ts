import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

/** A `:has()`, with any brackets in it and whatever else names its element, and then another element. */
const HAS_THEN_MORE = /:has\((?:[^()]|\([^()]*\))*\)(?:[^\s,(){]|\([^()]*\)|\))*\s+[^\s{]/;

test.each([
  ["body:has(.sheet) .toasts {", true],
  [".card:has(.dawn):not(.corner) .numeral {", true],
  [".area:has(> :nth-child(3)) > .pile {", true],
  [".berth:has(.laid):not(.flushed, .pushed) {", false],
  [".face:not(:has(.icon)) {", false],
])("%s styles more than the element that has: %s", (selector, more) => {
  expect(HAS_THEN_MORE.test(selector)).toBe(more);
});

test("no style reaches on from a :has(), which would restyle whole screens at every move", () => {
  const sheets = readdirSync("src", { recursive: true }).filter((name) => name.endsWith(".css"));
  const lines = sheets.flatMap((name) => readFileSync(`src/${name}`, "utf8").split("\n"));
  expect(sheets).toContain("ui/base.css");
  expect(lines.filter((line) => HAS_THEN_MORE.test(line))).toEqual([]);
});

test("a board animates nothing that has to be painted again for each frame", () => {
  const sheets = readdirSync("src", { recursive: true }).filter((name) =>
    /^(games|ui.board).*css$/.test(name),
  );
  const css = sheets.map((name) => readFileSync(`src/${name}`, "utf8")).join("");
  const named = (blocks: RegExp, property: RegExp) =>
    [...css.matchAll(blocks)].flatMap(([, block]) => block.match(property) ?? []);
  const animated = new Set([
    ...named(/@keyframes(.*?)\n}/gs, /[a-z-]+(?=:)/g),
    ...named(/transition:(.*?);/gs, /[a-z-]+(?= [\d.]+s)(?<!\ds)/g),
  ]);
  expect([...animated].sort()).toEqual(["filter", "opacity", "scale", "transform", "translate"]);
});
