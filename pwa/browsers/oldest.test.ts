import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { OLDEST } from "./oldest.ts";
import { newerScripts, ownNames } from "./scripts.ts";
import { newerStyles } from "./styles.ts";

/** What a browser can lack at no cost. Add to it only what is asked for first, or is a nicety. */
const SPARED = [
  // Niceties, and ways to style one engine's own parts.
  /^(text-wrap|@property|zoom|opacity|autocapitalize|autocorrect|font-family: ui-monospace)$/,
  /^(cursor|:?-webkit-|:?-moz-)/,
  // The app asks before it uses these.
  /^(navigator\.(share|vibrate)|hasBeenActive|released|DecompressionStream)$/,
  /^(PushManager|(un)?subscribe|getSubscription)$|notification/i,
];
const POLYFILLED = ["toReversed", "toSorted", "toSpliced", "with"];

const read = (file) => readFileSync(file, "utf8");
const sources = (ending) =>
  readdirSync("src", { recursive: true })
    .filter((name) => ending.test(name) && !name.includes(".test."))
    .map((name) => join("src", name));
const told = (file, uses, allowed = []) =>
  uses
    .filter(({ feature }) => !SPARED.some((one) => one.test(feature)) && !allowed.includes(feature))
    .map(({ line, feature, lacking }) => `${file}:${line} ${feature} is not in ${lacking}`);

/** These modules, and all that they import. */
function reach(...entries) {
  const found = new Set(entries);
  for (const file of found)
    for (const [, path] of read(file).matchAll(/^import (?!type )[^;]*"(\.[^"]*)";/gm))
      found.add(`${join(dirname(file), path)}.ts`);
  return found;
}

test("no style needs a newer browser", () => {
  const sheets = sources(/\.css$/);
  expect(sheets).toContain("src/ui/base.css");
  expect(sheets.flatMap((file) => told(file, newerStyles(read(file))))).toEqual([]);
});

test("no script needs a newer browser, and no worker needs a polyfill", () => {
  const scripts = sources(/\.tsx?$/);
  const own = new Set(scripts.flatMap((file) => ownNames(file, read(file))));
  const inWorkers = reach("src/sw.ts", "src/engine/worker.ts");
  expect(inWorkers).toContain("src/platform/wording.ts");
  const faults = scripts.flatMap((file) =>
    told(file, newerScripts(file, read(file), own), inWorkers.has(file) ? [] : POLYFILLED),
  );
  expect(faults).toEqual([]);
});

test("the page names the oldest browsers", () => {
  const { safari_ios, safari, chrome, firefox } = OLDEST;
  expect(read("index.html").replace(/\s+/g, " ")).toContain(
    `iOS ${safari_ios}, Safari ${safari}, Chrome ${chrome} or Firefox ${firefox}`,
  );
});

test.each([
  ["a { color: color-mix(in srgb, red, blue) }", ["color-mix()"]],
  ["a { color: red; color: oklch(70% 0.1 20) }", []],
  ["a { color: red; color: color-mix(in srgb, var(--own), blue) }", ["color-mix()"]],
  ["@supports (height: 1lh) { a { height: calc(var(--lines) * 1lh) } }", []],
  ["a { min-height: 2lh; width: 2cqw; height: 100dvh }", ["lh"]],
  ["a { place-content: center; place-content: safe center }", ["safe center"]],
  ["a { grid-template-rows: subgrid }", ["grid-template-rows: subgrid"]],
  ["a { field-sizing: content; rotate: calc(sin(1) * 1deg) }", ["field-sizing", "sin()"]],
  ["a:popover-open, a:has(b), a:nth-child(2 of .b) {}", [":nth-child(2 of ", ":popover-open"]],
  ["@starting-style { a { opacity: 0 } }", ["@starting-style"]],
])("%s needs %j", (css, features) => {
  expect(newerStyles(css).map(({ feature }) => feature)).toEqual(features);
});

test.each([
  ["cards.toSorted().findLast(Boolean)", ["toSorted"]],
  ["Object.groupBy(cards, suit); Object.hasOwn(cards, 1)", ["Object.groupBy"]],
  ["AbortSignal.any([]); AbortSignal.timeout(1)", ["AbortSignal.any"]],
  [
    "document.startViewTransition(draw); document.startViewTransition?.(draw)",
    ["startViewTransition"],
  ],
  ["new URLPattern({}); requestIdleCallback(draw)", ["URLPattern", "requestIdleCallback"]],
  ["<p popover inert />", ["popover"]],
  ["/(?<!a)b/", ["lookbehind"]],
])("%s needs %j", (code, features) => {
  expect(newerScripts("a.tsx", code, new Set()).map(({ feature }) => feature)).toEqual(features);
});
