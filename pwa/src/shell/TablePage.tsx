import { useLayoutEffect, useState } from "preact/hooks";
import { findGame } from "./games";
import { Lobby } from "./Lobby";
import { Match } from "./Match";
import { Message, UNREACHABLE } from "./Page";
import { Stopped, TooOld } from "./Stopped";
import { joinTable, sessionAt } from "./sessions";
import { useWakeLock } from "./wakeLock";

export function TablePage({ code }: { code: string }) {
  const [session, setSession] = useState(() => sessionAt(code));
  useLayoutEffect(() => () => session.close(), [session]);
  const update = session.update.value;
  const stop = session.stop.value;
  useWakeLock(Boolean(update && !stop && !update.match?.outcome));

  if (stop)
    return <Stopped code={code} stop={stop} join={(name) => setSession(joinTable(code, name))} />;
  if (!update)
    return (
      <Message
        title={`Table ${code}`}
        text={session.status.value === "reconnecting" ? UNREACHABLE : "Finding the table…"}
      />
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
