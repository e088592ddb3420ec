/** What a phone remembers about kept tables, beside its places. */

import { item } from "./item";

/** For each recent table, the game after which its host was offered to keep it. */
export const keepingOffered = item<Record<string, number>>("keeping-offered", {});
/** The kept tables to which this phone shows its daily scores. */
export const dailyShownAt = item<string[]>("daily-shown", []);
