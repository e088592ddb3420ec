/** Learning pars: from the server, or, where that cannot be had, from the engine on the phone. */

import { useEffect, useState } from "preact/hooks";
import { FIRST_PAR_DAY } from "../../generated/catalogue";
import type { Refused } from "../../generated/protocol";
import { errand, NO_CONNECTION } from "../../net/link";
import { openSocket } from "../../net/socket";
import { keepPar, parOf } from "../../storage/pars";
import { findRecord } from "../../storage/records";
import { keyOf, type Result } from "../../storage/results";
import { isDay } from "./daily";

const [FIRST_WAIT_MS, LONGEST_WAIT_MS] = [700, 20_000];
/** After a failure. Each wait is twice the last, and then they end. */
const [FIRST_RETRY_MS, LAST_RETRY_MS] = [10_000, 1_000_000];

export const hasPar = (deck: string | undefined): deck is string =>
  isDay(deck) && deck >= FIRST_PAR_DAY;

/** One day at a time, with a wait before each further question. Gives what stopped it, if anything. */
async function askServer(game: string, days: string[], left: AbortSignal) {
  let stop: Refused | undefined = NO_CONNECTION;
  await errand(openSocket, async (ask) => {
    let wait = 0;
    for (const deck of days)
      while (parOf(game, deck) === undefined) {
        if (wait) await new Promise((done) => setTimeout(done, wait));
        if (left.aborted && wait) return;
        const answer = await ask({ type: "get_par", game, deck });
        if (answer.type === "refused") stop = answer;
        if (answer.type !== "par") return;
        if (answer.score !== undefined) keepPar(game, deck, answer.score);
        wait = wait && answer.score === undefined ? wait * 1.3 : FIRST_WAIT_MS;
        if (wait > LONGEST_WAIT_MS) return;
      }
    stop = undefined;
  });
  return stop;
}

/** False if there is no engine, or no record to give it. */
async function askEngine(played: Result, day: string, left: AbortSignal): Promise<boolean> {
  const [{ startEngine }, { study }, record] = await Promise.all([
    import("../../engine/connection"),
    import("../../engine/study"),
    findRecord(keyOf(played)),
  ]);
  if (!record || (await startEngine()) !== "running" || left.aborted) return false;
  const giveUp = study(record, { about: "par" }, ({ bot_score }) => {
    if (bot_score !== undefined) keepPar(played.game, day, bot_score);
  });
  left.addEventListener("abort", giveUp);
  return true;
}

/**
 * Learns the pars of these days, and gives the reason while it cannot. `played` is a game on the
 * first of them, for the engine.
 */
export function usePars(game: string, days: string[], played?: Result): Refused | undefined {
  const [stop, setStop] = useState<Refused>();
  useEffect(() => {
    const lacking = () => days.filter((day) => hasPar(day) && parOf(game, day) === undefined);
    let page = new AbortController();
    const learn = async (retry = FIRST_RETRY_MS) => {
      page.abort();
      page = new AbortController();
      const [{ signal }, [day]] = [page, lacking()];
      if (!day) return;
      const stop = await askServer(game, lacking(), signal);
      const here = stop && played && (await askEngine(played, day, signal).catch(() => false));
      if (signal.aborted || here) return;
      setStop(stop);
      if (stop && retry < LAST_RETRY_MS)
        setTimeout(() => signal.aborted || learn(retry * 2), retry);
    };
    const learnIfShown = () => document.hidden || learn();
    learn();
    addEventListener("online", learnIfShown);
    document.addEventListener("visibilitychange", learnIfShown);
    return () => {
      page.abort();
      removeEventListener("online", learnIfShown);
      document.removeEventListener("visibilitychange", learnIfShown);
    };
  }, [game, days.join()]);
  return stop;
}
