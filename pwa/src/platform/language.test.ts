import { expect, test, vi } from "vitest";
import { bestLanguage, browserLanguages } from "./wording";

test.each([
  [["en-US@posix"], ["en-US"], "en"],
  [["de_AT.UTF-8@euro"], ["de-AT"], "de"],
  [["C", "", "*", "constructor", " FR-ca;q=0.9"], ["fr-CA"], "fr"],
  [["de-", "es-x"], ["de", "es"], "de"],
  [[], ["fr"], "fr"],
  [undefined, ["fr"], "fr"],
])("a browser's languages may be %j", (languages, tags, spoken) => {
  vi.stubGlobal("navigator", { languages, language: "fr" });
  expect(browserLanguages()).toEqual(tags);
  expect(bestLanguage("toString", { en: {}, de: {}, fr: {} })).toBe(spoken);
});
