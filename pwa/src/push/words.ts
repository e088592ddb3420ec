/** A notice in the phone's language. The service worker holds these few messages in all of them. */

import catalogues from "virtual:languages/push";
import { bestLanguage, fill, isolate, listedIn, type Values } from "../platform/wording";

/** As `Notice` in the core's push.py. */
export interface Notice {
  kind: string;
  table: string;
  game: string;
  others: string[];
}

export function word(notice: Notice | undefined, chosen: string) {
  const language = bestLanguage(chosen, catalogues);
  const t = (message: string, values?: Values) =>
    fill({ language, messages: catalogues[language] ?? {} }, message, values).join("");
  const game = notice?.game ?? "";
  const titles: Record<string, string> = {
    turn: t("Your turn in {game}", { game }),
    nudge: t("You are being waited for in {game}", { game }),
    result: t("{game} is over. See who won", { game }),
  };
  const names = listedIn(language, notice?.others.map(isolate) ?? []);
  return {
    lang: language,
    // A newer server may have other kinds, and every push must show something.
    title: titles[notice?.kind ?? ""] ?? t("There is news from your table"),
    body: names && t("With {names}", { names }),
  };
}
