import { TABLE_IDLE_MS } from "../generated/catalogue";
import { stored } from "../platform/storage";

export type Stage = "lobby" | "playing" | "over";

/** This phone's place at one of the server's tables. */
export interface Place {
  token: string;
  /** When the table was last seen, by this phone's clock. */
  seen: number;
  /** Missing until the table has let us in, and again once it has sent us away. */
  game?: string;
  stage?: Stage;
  onePhone?: boolean;
}

const KEPT = 40;
const store = stored<Record<string, Place>>("places", {});

export function keepPlace(code: string, place: Omit<Place, "seen">): void {
  store.change(({ [code]: _, ...others }) =>
    Object.fromEntries([
      [code, { ...place, seen: Date.now() }],
      ...Object.entries(others).slice(0, KEPT),
    ]),
  );
}

export function forgetPlace(code: string): void {
  store.change(({ [code]: _, ...others }) => others);
}

export function findPlace(code: string): Place | undefined {
  store.change((places) => places); // Another tab may have taken one since this page loaded.
  return store.current.peek()[code];
}

/** The tables that this phone is at, newest first. */
export function openPlaces(): [string, Place][] {
  return Object.entries(store.current.value).filter(
    ([, place]) => place.game && Date.now() - place.seen < TABLE_IDLE_MS,
  );
}

/** Tokens pasted from another browser. One becomes a place only once its table has let it in. */
export const carried = new Map<string, string>();
