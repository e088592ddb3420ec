import { signal } from "@preact/signals";

/** The table of a notice that was tapped in the middle of another game. */
export const calledTo = signal<string | undefined>(undefined);
