/** `npm run messages` brings the catalogues up to date. With `check`, it only finds faults. */

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  catalogueOf,
  FOLDER,
  languages,
  scanApp,
  usedMessages,
  writeCatalogue,
} from "./catalogues.ts";
import { faultsOfCall, faultsOfCatalogue } from "./lint.ts";

const TEMPLATE = join(FOLDER, "template.pot");
const scanned = scanApp();
const used = usedMessages(scanned);
const template = writeCatalogue("", used, new Map());

if (!process.argv.includes("check")) {
  writeFileSync(TEMPLATE, template);
  for (const language of languages())
    writeFileSync(
      join(FOLDER, `${language}.po`),
      writeCatalogue(language, used, catalogueOf(language)),
    );
}

const faults = [
  ...scanned.flatMap(({ file, calls, faults }) => [
    // The only words in the generated catalogue are the games' titles, which stay as published.
    ...(file.endsWith("generated/catalogue.ts") ? [] : faults).map(
      ({ line, what }) => `${file}:${line}: ${what}`,
    ),
    ...calls.flatMap((call) => faultsOfCall(call).map((what) => `${file}:${call.line}: ${what}`)),
  ]),
  ...languages().flatMap((language) =>
    faultsOfCatalogue(used, catalogueOf(language)).map(
      (what) => `languages/${language}.po: ${what}`,
    ),
  ),
];
if (readFileSync(TEMPLATE, "utf8") !== template)
  faults.push("languages/template.pot is out of date. Run `make generate`.");
for (const fault of faults) console.error(fault);
process.exitCode = faults.length ? 1 : 0;
