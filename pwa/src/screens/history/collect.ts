/** The one way into the history for a game played here: its table's news. */

import type { News, NewsFrame } from "../../generated/protocol";
import type { Answer } from "../../net/link";
import { asFile, dropUnlisted, expectRecords, hasRecord, keepRecord } from "../../storage/records";
import { keyOf, noteResult } from "../../storage/results";

type AskTable = (
  body: { type: "get_news" } | { type: "get_record"; match: number },
) => Promise<Answer>;

/** Resolves once each result in it is kept, with its record. If that fails, to nothing: ask again. */
export async function collectNews(table: string, ask: AskTable): Promise<NewsFrame | undefined> {
  const answer = await ask({ type: "get_news" });
  if (answer.type !== "news") return undefined;
  return (await expectRecords(keepResults(table, answer.news, ask))) ? answer : undefined;
}

async function keepResults(table: string, news: News[], ask: AskTable): Promise<boolean> {
  const noted = news.map((each) => ({
    match: each.result?.match ?? 0,
    result: noteResult(table, each),
  }));
  for (const { match, result } of noted) {
    if (!result || (await hasRecord(keyOf(result)))) continue;
    const answer = await ask({ type: "get_record", match });
    if (answer.type === "record") {
      await keepRecord(keyOf(result), await asFile(answer.record));
      await dropUnlisted();
    } else if (answer.type !== "refused" || answer.code !== "no_record") return false;
  }
  return true;
}
