/** What a server may want before it opens a table. A phone is asked once. */

import type { Session } from "../net/session";
import { stored } from "../platform/storage";

const kept = stored("passphrase", "");

export function keptPassphrase(): string {
  kept.change((fresh) => fresh); // Another tab may have learnt or forgotten it.
  return kept.current.peek();
}

/** Keeps it once it has opened a table. One that is refused is never sent again unasked. */
export function judgePassphrase(session: Session, tried: string): void {
  const stop = session.onUpdate(() => {
    kept.change(() => tried);
    stop();
  });
  session.stop.subscribe((why) => {
    if (why?.code === "wrong_passphrase") kept.change((now) => (now === tried ? "" : now));
  });
}
