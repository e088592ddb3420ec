import type { GameEntry } from "./game";

/** Every folder here with an `entry.tsx` is a game. The core's registry gives their order. */
export const REGISTRY: GameEntry[] = Object.values(
  import.meta.glob<GameEntry>("./*/entry.tsx", { eager: true, import: "default" }),
);
