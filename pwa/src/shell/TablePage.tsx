import { useLayoutEffect, useState } from "preact/hooks";
import type { TransportKind } from "../net/transport";
import { findGame } from "./games";
import { Lobby } from "./Lobby";
import { Match } from "./Match";
import { Message, SEVERAL_PHONES, UNREACHABLE } from "./Page";
import { Stopped, TooOld } from "./Stopped";
import { joinTable, openSession } from "./sessions";
import { useWakeLock } from "./wakeLock";

const NOT_SAVED_HERE =
  "It is not saved in this browser. A game for one phone stays on the phone that started it.";

export function TablePage({ kind, code }: { kind: TransportKind; code: string }) {
  const [session, setSession] = useState(() => openSession(kind, code) ?? joinTable(kind, code));
  useLayoutEffect(() => () => session.close(), [session]);
  const update = session.update.value;
  const stop = session.stop.value;
  useWakeLock(Boolean(update && !stop && !update.match?.outcome));

  const local = kind === "local";
  const lost = session.status.value === "reconnecting";
  if (local && stop && stop.code !== "replaced")
    return (
      <Message
        title="This game cannot be opened"
        text={stop.code === "no_table" ? NOT_SAVED_HERE : stop.reason}
      />
    );
  if (stop)
    return (
      <Stopped code={code} stop={stop} join={(name) => setSession(joinTable(kind, code, name))} />
    );
  if (!update && local) return <Message title="Your game" text="Opening the box…" />;
  if (!update)
    return (
      <Message title={`Table ${code}`} text={lost ? UNREACHABLE : "Finding the table…"}>
        {lost && <p class="hint">{SEVERAL_PHONES}</p>}
      </Message>
    );
  const game = findGame(update.game);
  if (!game) return <TooOld />;
  const at = { session, update, game };
  return update.match ? (
    <Match key={update.match.number} at={at} match={update.match} />
  ) : (
    <Lobby at={at} />
  );
}
