import { parse } from "@formatjs/icu-messageformat-parser";
import { expect, test } from "vitest";
import { idOf, readCatalogue, writeCatalogue } from "./catalogues.ts";
import { pseudo } from "./icu.ts";
import { faultsOfCall, faultsOfCatalogue } from "./lint.ts";
import { scan } from "./source.ts";

function faults(code: string): string[] {
  const { calls, faults } = scan("example.tsx", code);
  return [...faults.map(({ what }) => what), ...calls.flatMap(faultsOfCall)];
}

test.each([
  ["<p>ready</p>", "hard-coded"],
  ['<p>{done ? "won" : ""}</p>', "hard-coded"],
  ['<i aria-label="close" />', "hard-coded"],
  ['toast("Saved.")', "hard-coded"],
  [`const words = \`\${count} left\``, "hard-coded"],
  ['t("Level " + level)', "one plain string"],
  ['t("Level {level}")', "no value: level"],
  ['t("Level", { level })', "unused: level"],
  ['t("{who} won.", { who: who(table, 0) })', "needs {who, select"],
  ['t("{count, plural, one {a card}}", { count })', "not ICU syntax"],
])("%s is a fault", (code, fault) => expect(faults(code).join()).toContain(fault));

test.each([
  '<p class="hint wide">{t("Level {level}", { level })}</p>',
  'if (key === "Enter") throw new Error("Not here.")',
  "<b translate={false}>Tacit</b>",
])("%s is none", (code) => expect(faults(code)).toEqual([]));

const message = { text: "{who} drew <b>{count}</b>.", context: undefined };
const used = new Map([[idOf(message), { ...message, files: new Set(["example.tsx"]) }]]);
const catalogue = (translation: string, text = message.text) =>
  `msgid ""\nmsgstr ""\n\n# A note\nmsgid "${text}"\nmsgstr "${translation}"\n`;

test.each([
  [catalogue(""), "missing"],
  [catalogue("Hallo.", "Hello."), "unused"],
  [catalogue("{wer} zog <b>{count}</b>."), "placeholders"],
  [catalogue("{who} zog {count}."), "placeholders"],
  [catalogue("{who zog."), "not ICU syntax"],
  [catalogue("{count} de <b>{who}</b>."), "inside its <b>"],
])("a catalogue's fault is found: %s", (content, fault) =>
  expect(faultsOfCatalogue(used, readCatalogue(content)).join()).toContain(fault),
);

test("a catalogue keeps its translations and notes, however it was saved", () => {
  const german = "{who} zog <b>{count, plural, one {ein Stück} other {# Stücke}}</b>.";
  const saved = Buffer.from(`\ufeff${catalogue(german).replaceAll("\n", "\r\n")}`);
  const again = readCatalogue(writeCatalogue("de", used, readCatalogue(saved)));
  expect(faultsOfCatalogue(used, again)).toEqual([]);
  expect([...again.values()]).toMatchObject([{ translation: german, note: "A note" }]);
});

test("the pseudo-language is 40% longer, with no plain letter", () => {
  const english = "Be the first to get rid of every card.";
  const [{ value }] = pseudo(parse(english)) as [{ value: string }];
  expect(value.length / english.length).toBeCloseTo(1.4, 1);
  expect(value).not.toMatch(/[a-z]/i);
});
