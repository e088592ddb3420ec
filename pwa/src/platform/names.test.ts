import { parse } from "@formatjs/icu-messageformat-parser";
import { expect, test, vi } from "vitest";
import { word } from "../push/words";
import { fill, isolate, listedIn } from "./wording";

const bare = (text) => text.replace(/[\u2068\u2069]/g, "");
const said = (language, message, name) =>
  bare(
    fill({ language, messages: { id: parse(message) } }, "id", { name: isolate(name) }).join(""),
  );

test.each([
  ["fr", "le 5 de {name}", "Ember", "le 5 d’Ember"],
  ["fr", "On attend que {name} joue.", "Ana", "On attend qu’Ana joue."],
  ["fr", "De {name}, lorsque {name}", "émile", "D’émile, lorsqu’émile"],
  ["fr", "de {name}", "Yves", "d’Yves"],
  ["fr", "de {name}", "🦊 Œdipe", "d’🦊 Œdipe"],
  ["fr", "de {name}", "Ben", "de Ben"],
  ["fr", "de {name}", "Yann", "de Yann"],
  ["fr", "de {name}", "Hugo", "de Hugo"],
  ["fr", "de {name}", "2 amis", "de 2 amis"],
  ["fr", "cède {name}, attaque {name}", "Ana", "cède Ana, attaque Ana"],
  ["fr", "de {name}", "Luc de Aix $&", "de Luc de Aix $&"],
  ["es", "Ana y {name}", "Íñigo", "Ana e Íñigo"],
  ["es", "Ana y {name}", "Hilda", "Ana e Hilda"],
  ["es", "Ana y {name}", "Hierro", "Ana y Hierro"],
  ["es", "Ana o {name}", "Óscar", "Ana u Óscar"],
  ["es", "Soy {name}, de {name}", "Inés", "Soy Inés, de Inés"],
])("in %s, “%s” with %s is “%s”", (language, message, name, expected) => {
  expect(said(language, message, name)).toBe(expected);
});

test("a list fits its last name", () => {
  expect(bare(listedIn("es", ["Ana", "Ben", "Inés"].map(isolate)))).toBe("Ana, Ben e Inés");
});

test("a notice fits its names", () => {
  vi.stubGlobal("navigator", { languages: [] });
  const news = { what: "claimed", by: "Ben", whom: "Ana" };
  const notice = { kind: "news", table: "BCDFG", game: "Link-O", others: [], news };
  expect(bare(word(notice, "fr").title)).toBe("Ben a demandé la place d’Ana.");
});
