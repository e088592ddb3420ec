/** What goes on behind every page. None of it is needed to draw the first. */

import { watchSubscription } from "../screens/notices/given";
import { watchTables } from "./surveys";
import { watchTaps } from "./taps";

export function watchAll(): void {
  watchTaps();
  watchTables();
  watchSubscription();
}
