import { signal } from "@preact/signals";
import type { Trouble } from "./trouble";

export type EngineState = "running" | "absent" | "failed";

/** True from a failure of the engine until it is next started. */
export const engineFailed = signal(false);

/** Why the game on this phone is not being saved, until it is again or the player has read that. */
export const saveTrouble = signal<Trouble | null>(null);
