import { t } from "../../platform/language";

/** A bot is named in the language of the phone that adds it, and is called that by the whole table. */
export const botNames = (): string[] => [
  t("Pebble", {}, "A bot’s name"),
  t("Maple", {}, "A bot’s name"),
  t("Comet", {}, "A bot’s name"),
  t("Juniper", {}, "A bot’s name"),
  t("Tinker", {}, "A bot’s name"),
  t("Clover", {}, "A bot’s name"),
  t("Ember", {}, "A bot’s name"),
  t("Moss", {}, "A bot’s name"),
];
