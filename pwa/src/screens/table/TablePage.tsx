import { useLayoutEffect, useState } from "preact/hooks";
import { findGame } from "../../games/catalogue";
import { outage } from "../../net/outage";
import type { Session } from "../../net/session";
import type { Newcomer } from "../../net/transport";
import { t } from "../../platform/language";
import { useWakeLock } from "../../platform/wakeLock";
import { voiceOn } from "../../storage/items";
import { findPlace } from "../../storage/places";
import { learning, leaveLesson } from "../lesson/address";
import { useNews } from "../news/useNews";
import { OutagePage } from "../outage/OutagePage";
import { PACK_GAME, PackOffer } from "../pack/Offer";
import { Message, Rename, severalPhones } from "../shared/Page";
import { explain } from "../shared/refusals";
import { TooOld } from "../shared/TooOld";
import { isSlow } from "./at";
import { useHabit, useVoice } from "./device";
import { Gathered } from "./lobby/Gathered";
import { CatchUp } from "./play/CatchUp";
import { Match } from "./play/Match";
import { Stopped } from "./Stopped";
import "./table.css";

interface Props {
  code: string;
  /** The table lives on this phone. */
  local?: boolean;
  join(as?: Newcomer): Session;
}

export function TablePage({ code, local, join }: Props) {
  const [session, setSession] = useState(() => join());
  const [onePhone] = useState(() => !local && findPlace(code)?.onePhone);
  const [lastGame] = useState(() => findPlace(code)?.game);
  const joinAgain = (as?: Newcomer) => setSession(join(as));
  useLayoutEffect(() => () => session.close(), [session]);
  const update = session.update.value;
  const stop = session.stop.value;
  useWakeLock(Boolean(update && !stop && !update.match?.outcome && !isSlow(update)));
  useVoice(session, voiceOn.current.value);
  useHabit(session);
  const { missed, dismiss } = useNews(session);
  const calledAway = learning.value && Boolean(update?.match);
  useLayoutEffect(() => {
    if (calledAway) leaveLesson();
  }, [calledAway]);

  const lost = session.status.value === "reconnecting";
  if (local && stop && stop.code !== "replaced")
    return (
      <Message
        title={t("This game cannot be opened")}
        text={
          stop.code === "no_table"
            ? t(
                "It is not saved in this browser. A game for one phone stays on the phone that started it.",
              )
            : explain(stop)
        }
      />
    );
  if (stop)
    return (
      <Stopped
        code={code}
        stop={stop}
        token={session.token}
        tried={session.arrival.name}
        join={joinAgain}
      />
    );
  if (!update && local) return <Message title={t("Your game")} text={t("Opening the box…")} />;
  const hindrance = session.hindrance.value;
  if (!update && hindrance)
    return <Message title={t("Table {code}", { code })} text={explain(hindrance)} />;
  // A table that this phone has never reached may be for any game.
  const wanted = findGame(lastGame) ?? PACK_GAME;
  if (!update && lost && outage.value) return <OutagePage outage={outage.value} game={wanted} />;
  if (!update && lost && onePhone)
    return (
      <Message
        title={t("This game needs a connection")}
        text={t(
          "This game began before this phone could play offline, so it is kept on the server. It goes on as soon as the server can be reached.",
        )}
      >
        <PackOffer game={wanted} />
      </Message>
    );
  if (!update)
    return (
      <Message
        title={t("Table {code}", { code })}
        text={
          lost
            ? t(
                "The server cannot be reached. This phone may be offline, or the server resting; the app keeps trying.",
              )
            : t("Finding the table…")
        }
      >
        {lost && !wanted?.pack && <p class="hint">{severalPhones()}</p>}
        {lost && <PackOffer game={wanted} />}
      </Message>
    );
  const game = findGame(update.game);
  if (!game) return <TooOld />;
  const at = { session, update, game };
  if (update.display) return <Rename to={`/tv/${code}`} />;
  return (
    <>
      {update.match ? (
        <Match
          key={update.match.number}
          at={at}
          match={update.match}
          catchingUp={Boolean(missed)}
        />
      ) : (
        <Gathered at={at} />
      )}
      {missed && !learning.value && <CatchUp at={at} missed={missed} onClose={dismiss} />}
    </>
  );
}
