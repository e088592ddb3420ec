import type { Result } from "../../storage/results";

export const STRENGTHS = ["easy", "medium", "hard"] as const;

/** Games and wins for each strength that has been met. A game with hints beats no bot. */
export const againstBots = (played: Result[]) =>
  STRENGTHS.flatMap((strength) => {
    const games = played.filter((result) => result.strength === strength);
    const won = games.filter(({ won, hinted }) => won && !hinted).length;
    return games.length ? { strength, won, count: games.length } : [];
  });
