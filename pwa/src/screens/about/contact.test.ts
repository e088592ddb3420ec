import { expect, test } from "vitest";
import { partsOf } from "./contact";

test.each([
  ["ana@example.org", ["mailto:ana@example.org"]],
  ["MAILTO:Ana+tacit@example.org", ["mailto:Ana+tacit@example.org"]],
  ["Ana <ana@example.org>.", ["mailto:ana@example.org"]],
  ["Write to ana@example.org,\nor knock", ["mailto:ana@example.org"]],
  ["See https://example.org/a?b=c#d.", ["https://example.org/a?b=c#d"]],
  ["(https://example.org) a@example.org", ["https://example.org", "mailto:a@example.org"]],
  ["http://example.org javascript:alert(1) https://", []],
  ["https://example.com@example.org", []],
  ["ana@example.org?bcc=ben@example.org", []],
  ["@ana@example.org", []],
  ["<b>Room 4</b>", []],
])("%j keeps its text, and links to %j", (contact, links) => {
  const parts = partsOf(contact);
  expect(parts.map(({ text }) => text).join("")).toBe(contact);
  expect(parts.flatMap(({ href }) => href ?? [])).toEqual(links);
});
