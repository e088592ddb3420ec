/** A notice in the phone's language. The service worker holds these few messages in all of them. */

import catalogues from "virtual:languages/push";
import type { News } from "../generated/protocol";
import { bestLanguage, fill, isolate, listedIn, type Values } from "../platform/wording";
import { tellNews } from "./news";

/** As `Notice` in the core's push.py. */
export interface Notice {
  kind: string;
  table: string;
  game: string;
  others: string[];
  waits?: boolean;
  news?: News;
  title?: string;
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
  const listed = (words: string[]) => listedIn(language, words);
  const names = listed(notice?.others.map(isolate) ?? []);
  const told = notice?.news && tellNews({ t, listed }, notice.news, game);
  return {
    lang: language,
    // A newer server may have other kinds, and every push must show something.
    title: told || titles[notice?.kind ?? ""] || t("There is news from your table"),
    body: [
      notice?.title ? isolate(notice.title) : notice?.kind === "news" && game,
      names && t("With {names}", { names }),
    ]
      .filter(Boolean)
      .join(" · "),
  };
}
