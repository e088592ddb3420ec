/** What a server may want before it opens a table. A phone is asked once. */

import type { Session } from "../net/session";
import { passphrase } from "../storage/items";

/** Keeps it once it has opened a table. One that is refused is never sent again unasked. */
export function judgePassphrase(session: Session, tried: string): void {
  const stop = session.onUpdate(() => {
    passphrase.set(tried);
    stop();
  });
  session.stop.subscribe((why) => {
    if (why?.code === "wrong_passphrase") passphrase.change((now) => (now === tried ? "" : now));
  });
}
