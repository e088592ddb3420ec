/** Pages and sheets are both entries in the browser's history, so that Back undoes either. */

import { batch, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

interface Entry {
  /** How many pages of ours lie behind this one. */
  depth: number;
  /** The page just behind this one is the home screen. */
  overHome?: boolean;
  sheet?: string;
}

const entry = (): Entry => history.state ?? { depth: 0 };
export const path = signal(location.pathname);
const sheet = signal(entry().sheet);
let closing = false;
/** While a sheet's step back is under way, what must wait for it: that step would undo it. */
let waiting: (() => void)[] | undefined;

function read(): void {
  closing = false;
  batch(() => {
    path.value = location.pathname;
    sheet.value = entry().sheet;
  });
}
addEventListener("popstate", () => {
  const steps = waiting ?? [];
  waiting = undefined;
  read();
  for (const step of steps) step();
});

export function go(to: string, { replace = false } = {}): void {
  if (waiting?.push(() => go(to, { replace }))) return;
  const { depth, overHome, sheet } = entry();
  // A page that is opened from a sheet takes the sheet's entry, and so lies over the sheet's page.
  const next: Entry =
    replace && !sheet
      ? { depth, overHome }
      : { depth: depth + 1, overHome: location.pathname === "/" };
  history[replace || sheet ? "replaceState" : "pushState"](next, "", to);
  scrollTo(0, 0);
  read();
}

/** Corrects the address of the page, which stays where it is in the history. */
export function rename(to: string): void {
  history.replaceState(history.state, "", to);
  read();
}

/** Steps back to the home screen if this page was opened from there, and otherwise gives way to it. */
export function goHome(): void {
  if (waiting?.push(goHome)) return;
  const { overHome, sheet } = entry();
  if (!overHome) go("/", { replace: true });
  else {
    closing = true;
    history.go(sheet ? -2 : -1);
  }
}

/** To the page of ours that this one was opened from, if there is one. */
export function goBack(): void {
  if (entry().depth) history.back();
  else goHome();
}

/** Opens the sheet that some component draws with `useSheet(name)`. */
export function showSheet(name: string): void {
  if (waiting?.push(() => showSheet(name))) return;
  history[entry().sheet ? "replaceState" : "pushState"]({ ...entry(), sheet: name }, "");
  read();
}

export interface SheetControl {
  open: boolean;
  show(): void;
  close(): void;
}

/** Whether the sheet of this name is open. One is at a time: showing another takes its place. */
export function useSheet(name: string): SheetControl {
  const close = () => {
    if (entry().sheet !== name || closing) return;
    closing = true;
    waiting = [];
    sheet.value = undefined;
    history.back();
  };
  useEffect(() => close, [name]);
  return { open: sheet.value === name, close, show: () => showSheet(name) };
}
