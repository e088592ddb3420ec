import { findGame } from "../../games/catalogue";
import type { News } from "../../generated/protocol";
import { t } from "../../platform/language";
import { tellNews } from "../../push/news";
import { listed } from "../../ui/words";

export const inWords = (news: News): string | undefined =>
  tellNews({ t, listed }, news, findGame(news.game)?.name ?? news.game);
