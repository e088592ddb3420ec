/** A game that was played here reaches the history through its table's news. */

import type { News, NewsFrame } from "../../generated/protocol";
import type { Answer } from "../../net/link";
import { admit, resultIn } from "../../storage/admission";
import { asFile, expectRecords, hasRecord, keepRecord } from "../../storage/records";
import { keyOf, results } from "../../storage/results";

type AskTable = (
  body: { type: "get_news" } | { type: "get_record"; match: number },
) => Promise<Answer>;

export interface Collected extends NewsFrame {
  /** The time of the oldest result that is only in memory. Its table must go on keeping it. */
  unstored: number | undefined;
}

/** Keeps each result in the news, with its record. Nothing, if the table did not answer: ask again. */
export async function collectNews(table: string, ask: AskTable): Promise<Collected | undefined> {
  const answer = await ask({ type: "get_news" });
  if (answer.type !== "news") return undefined;
  const unstored = await expectRecords(keepResults(table, answer.news, ask));
  return unstored && { ...answer, unstored: unstored[0] };
}

/** Gives the times of those that storage did not take. */
async function keepResults(
  table: string,
  news: News[],
  ask: AskTable,
): Promise<number[] | undefined> {
  const own = news.flatMap((each) => {
    const result = resultIn(table, each);
    return result ? { result, match: each.result?.match ?? 0 } : [];
  });
  if (!own.length) return [];
  const { keys, stored } = admit(own.map(({ result }) => result));
  const unstored: number[] = [];
  for (const [index, { result, match }] of own.entries()) {
    const key = keys[index];
    let whole = stored;
    if (key && !(await hasRecord(key))) {
      const answer = await ask({ type: "get_record", match });
      if (answer.type === "record")
        whole = (await keepRecord(key, await asFile(answer.record))) && whole;
      else if (answer.type !== "refused" || answer.code !== "no_record") return undefined;
    }
    if (!whole) unstored.push(result.when);
  }
  return unstored;
}

/** Whether that result of a table's is in storage, and its record too. */
export async function isCollected(table: string, when: number): Promise<boolean> {
  const result = results.fresh().find((each) => each.when === when && each.id.startsWith(table));
  return result !== undefined && results.isStored() && hasRecord(keyOf(result));
}
