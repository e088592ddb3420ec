/** Why the phone's storage did not take something. */
export type Trouble = "full" | "unavailable";

export const troubleOf = (error: unknown): Trouble =>
  (error as Error | null)?.name === "QuotaExceededError" ? "full" : "unavailable";
