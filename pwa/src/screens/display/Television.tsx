/** `/tv`: a screen for the whole room, worked by a remote if at all. */

import { useLayoutEffect, useState } from "preact/hooks";
import { findGame } from "../../games/catalogue";
import type { Session } from "../../net/session";
import { t } from "../../platform/language";
import { useUnlock } from "../../platform/voice";
import { useArrows } from "../../ui/useArrows";
import { whyCutOff } from "../outage/OutagePage";
import type { Opening } from "../setup/Opening";
import { Message } from "../shared/Page";
import { explain } from "../shared/refusals";
import { TooOld } from "../shared/TooOld";
import { Display } from "./Display";
import { Entrance } from "./Entrance";
import "../table/table.css";
import "./display.css";

interface Props {
  code: string | undefined;
  opening: Opening;
  join(code: string): Session;
}

export function Television({ code, opening, join }: Props) {
  const [tries, setTries] = useState(0);
  useArrows();
  useUnlock(true);
  useLayoutEffect(() => {
    document.documentElement.classList.add("big");
    return () => document.documentElement.classList.remove("big");
  }, []);
  if (!code) return <Entrance opening={opening} />;
  return <Joined key={tries} {...{ code, opening, join }} retry={() => setTries(tries + 1)} />;
}

function Joined({ code, opening, join, retry }: Props & { code: string; retry(): void }) {
  const [session] = useState(() => join(code));
  useLayoutEffect(() => () => session.close(), []);
  const [update, stop] = [session.update.value, session.stop.value];
  const game = findGame(update?.game);
  if (stop?.code === "app_too_old" || (update && !game)) return <TooOld />;
  if (stop) return <Entrance opening={opening} refused={{ code, why: explain(stop), retry }} />;
  if (update && game) return <Display at={{ session, update, game }} />;
  const lost = session.status.value === "reconnecting";
  return (
    <Message
      title={t("Table {code}", { code })}
      text={lost ? (whyCutOff(session) ?? t("Reconnecting…")) : t("Finding the table…")}
    />
  );
}
