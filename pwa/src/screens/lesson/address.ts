/** A lesson lies over the page that offered it, at that page's address with `/learn` on the end. */

import { computed } from "@preact/signals";
import { go, path, rename } from "../../ui/history";

export const page = computed(() => path.value.replace(/\/learn\/?$/i, ""));
export const learning = computed(() => page.value !== path.value);

export const startLesson = (over = page.peek()): void => go(`${over.replace(/\/$/, "")}/learn`);

export function leaveLesson(): void {
  // A sheet of the game's has an entry of its own, which it takes back as it closes.
  if (history.state?.sheet) addEventListener("popstate", leaveLesson, { once: true });
  else if (history.state?.depth) history.back();
  else rename(page.peek());
}
