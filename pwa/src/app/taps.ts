/** The page's part in a tap on a notice: only it knows what its player is in the middle of. */

import type { Stance, Tapped, WorkerMessage } from "../push/stance";
import { page } from "../screens/lesson/address";
import { calledTo } from "../screens/notices/called";
import { isPlaying, isSlow } from "../screens/table/at";
import { share, shared } from "../storage/shared";
import { go } from "../ui/history";
import { shownUpdate } from "./sessions";

/** Time for a slow phone to start the app. A tap that is older has been forgotten by its player. */
const FRESH_MS = 30_000;

function stanceTo(table: string): Stance {
  const update = shownUpdate();
  if (update?.display) return "display";
  if (update && page.peek() === `/t/${table}`) return "there";
  return update && isPlaying(update) && !isSlow(update) ? "playing" : "free";
}

function follow({ table, at }: Tapped): void {
  if (stanceTo(table) === "display") return;
  share("tapped", null);
  if (Math.abs(Date.now() - at) > FRESH_MS || page.peek() === `/t/${table}`) return;
  if (stanceTo(table) === "playing") calledTo.value = table;
  else go(`/t/${table}`);
}

const followStored = () => shared("tapped").then((tapped) => tapped && follow(tapped));

export function watchTaps(): void {
  navigator.serviceWorker?.addEventListener("message", (event: MessageEvent<WorkerMessage>) => {
    if (event.data.type === "STANCE") event.ports[0]?.postMessage(stanceTo(event.data.table));
    else if (event.data.type === "TAPPED") follow(event.data.tapped);
  });
  document.addEventListener("visibilitychange", () => document.hidden || followStored());
  page.subscribe(() => {
    calledTo.value = undefined;
  });
  followStored();
}
