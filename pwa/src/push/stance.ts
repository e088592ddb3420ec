import type { Shared } from "../storage/shared";

/** How a window stands to the table of a tapped notice. The best one to go there comes first. */
export const STANCES = ["there", "free", "asleep", "playing", "display"] as const;
export type Stance = (typeof STANCES)[number];

export type Tapped = NonNullable<Shared["tapped"]>;

/** From the service worker to a page. `STANCE` comes with a port for the answer. */
export type WorkerMessage =
  { type: "STANCE"; table: string } | { type: "TAPPED"; tapped: Tapped } | { type: "NOTICE" };
