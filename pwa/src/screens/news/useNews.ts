/** Keeps up with a table's log: a toast for what happens, and a list for what was missed. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { News, NewsFrame, Update } from "../../generated/protocol";
import type { Session } from "../../net/session";
import { toast } from "../../ui/toasts";
import { collectNews } from "../history/collect";
import { inWords } from "../shared/news";

const RETRY_MS = 3000;
/** Whoever is looking sees these on the table itself. */
const PLAIN_TO_SEE: News["what"][] = ["move", "finished", "joined", "claimed", "closing"];

const UNHEARD = {
  /** It runs ahead of the session's cursor while the list has yet to be read. */
  fetched: 0,
  returning: true,
  /** The cursor stops short of a result that storage has not taken, which is collected again. */
  unstored: Infinity,
  failures: 0,
  due: false,
};

export interface Missed {
  news: News[];
  forgotten: number;
}

/** At a live table the board already shows a glance's worth of the others' turns. */
function worthAList({ pace, seat, match }: Update, news: News[]): boolean {
  const madeForMe = ({ events }: News) =>
    (events as { bot_for?: number[] }[]).some(({ bot_for }) => bot_for?.includes(seat ?? -1));
  return news.some((each) => each.what !== "move" || pace || !match?.recent || madeForMe(each));
}

export function useNews(session: Session): { missed: Missed | undefined; dismiss(): void } {
  const [missed, setMissed] = useState<Missed>();
  const [rounds, setRounds] = useState(0);
  const again = () => setRounds((before) => before + 1);
  const state = useRef({ ...UNHEARD, busy: false, session }).current;
  if (state.session !== session) Object.assign(state, UNHEARD, { session });
  const markRead = () => {
    session.read = Math.min(state.fetched, state.unstored - 1);
  };
  const update = session.update.value;
  const live = session.status.value === "live";

  const hear = ({ news, logged, forgotten = 0 }: NewsFrame, returning: boolean) => {
    const now = session.update.peek();
    const fresh = news.filter(({ at }) => at > state.fetched && at !== now?.match?.ended);
    state.fetched = Math.max(state.fetched, logged);
    const overtaken = fresh.some(({ result, seats }) => result && seats);
    if (now && !now.display && (returning || overtaken) && worthAList(now, fresh))
      return setMissed((before) => ({ news: [...(before?.news ?? []), ...fresh], forgotten }));
    const shown = [...PLAIN_TO_SEE, now?.match?.outcome && "resigned"];
    const told = fresh.filter(({ what }) => !shown.includes(what)).map(inWords);
    if (told.length && !(returning && now?.display)) toast(told.join(" "));
  };

  useEffect(() => {
    // A page that comes back to the front always reconnects.
    if (!live || document.hidden) state.returning = true;
    if (!update || !live || document.hidden || state.busy) return;
    const { returning } = state;
    state.returning = false;
    if (!state.due && ((returning ? update.logged : update.news) ?? 0) <= state.fetched) {
      state.fetched = Math.max(state.fetched, update.logged ?? 0);
      if (!missed) markRead();
      return;
    }
    state.busy = true;
    collectNews(update.table, (body) => session.command(body)).then((frame) => {
      if (frame) {
        Object.assign(state, { unstored: frame.unstored ?? Infinity, due: false });
        hear(frame, returning);
      } else state.returning ||= returning;
      state.busy = false;
      setTimeout(again, frame ? 0 : RETRY_MS);
    });
  }, [update, live, rounds, missed]);

  useEffect(() => {
    if (state.unstored === Infinity || state.due) return;
    const retry = () => {
      Object.assign(state, { due: true, failures: state.failures + 1 });
      again();
    };
    const timer = setTimeout(retry, RETRY_MS * 2 ** state.failures);
    return () => clearTimeout(timer);
  }, [rounds]);

  return {
    missed,
    dismiss() {
      setMissed(undefined);
      markRead();
      session.reportRead();
    },
  };
}
