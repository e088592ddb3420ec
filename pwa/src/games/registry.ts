import type { GameEntry } from "./game";
import { theMind } from "./the-mind/entry";

/** In the order of the home screen, which leads with the first. */
export const REGISTRY: GameEntry[] = [theMind];
