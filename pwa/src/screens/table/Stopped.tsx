import { useEffect, useState } from "preact/hooks";
import type { News } from "../../generated/protocol";
import { errand } from "../../net/link";
import type { Stop } from "../../net/session";
import { openSocket } from "../../net/socket";
import type { Newcomer } from "../../net/transport";
import { t } from "../../platform/language";
import { closedAt, PLACE_GONE } from "../../storage/places";
import { Button } from "../../ui/controls";
import { momentOf } from "../../ui/words";
import { collectNews } from "../history/collect";
import { AskName } from "../invitation/AskName";
import { NewsList } from "../news/NewsList";
import { inWords } from "../shared/news";
import { Message } from "../shared/Page";
import { explain } from "../shared/refusals";
import { TooOld } from "../shared/TooOld";

const titles = (): Record<string, string> => ({
  no_table: t("No such table"),
  locked: t("This table is locked"),
  replaced: t("Open in another tab"),
  removed: t("You are no longer at this table"),
  seat_moved: t("Your seat has moved"),
  deleted: t("This table is no more"),
});

interface Props {
  code: string;
  stop: Stop;
  token: string;
  /** The name that was last tried here. */
  tried: string | undefined;
  join(as?: Newcomer): void;
}

/** The table has not let this page in, or has sent it away. */
export function Stopped(props: Props) {
  const { stop, join } = props;
  const [asNewcomer, setAsNewcomer] = useState(false);
  const closed = closingWords(props);
  const news = useLastNews(props);
  const why = stop.key && stop.key in titles() ? stop.key : stop.code;
  if (why === "app_too_old") return <TooOld />;
  if (asNewcomer || why === "name_needed" || why === "bad_name")
    return (
      <AskName
        {...props}
        glimpse={stop.glimpse}
        error={stop.code === "bad_name" ? explain(stop) : undefined}
      />
    );
  const cause = news.findLast(({ what, yours }) => what === why && yours);
  const rest = news.filter(
    (each) => each !== cause && each.what !== "closing" && each.what !== "move",
  );
  const list = rest.length > 0 && <NewsList table={props.code} news={rest} />;
  if (closed)
    return (
      <Message title={t("Table {code}", { code: props.code })} text={closed}>
        {list}
      </Message>
    );
  const sentAway = why === "removed" || why === "seat_moved";
  return (
    <Message
      title={titles()[why] ?? t("Not at this table")}
      text={(cause && inWords(cause)) ?? explain(stop)}
    >
      {list}
      {stop.key === "no_table" && (
        <p class="hint">{t("A kept table needs its link while none of its members is there.")}</p>
      )}
      {why !== "no_table" && why !== "deleted" && (
        <Button kind="primary" onClick={() => (sentAway ? setAsNewcomer(true) : join())}>
          {why === "replaced" ? t("Take over here") : t("Join again")}
        </Button>
      )}
    </Message>
  );
}

/** A table that has closed, or has sent this phone away, still tells it what it missed. */
function useLastNews({ code: table, token, stop }: Props): News[] {
  const [news, setNews] = useState<News[]>([]);
  const owed = ["closed", "removed", "seat_moved"].includes(stop.key ?? stop.code);
  useEffect(() => {
    if (owed)
      errand(openSocket, async (ask) => {
        const frame = await collectNews(table, (body) => ask({ ...body, table, token }));
        setNews(frame?.news ?? []);
      });
  }, [owed]);
  return news;
}

/** The server knows when for a week. After that, the phone knows when it was due to. */
function closingWords({ code, stop }: Props): string | undefined {
  if (stop.key === "closed")
    return t("This table closed on {when}.", { when: momentOf(Number(stop.values?.at)) });
  const due = PLACE_GONE.includes(stop.code) && closedAt(code);
  return due
    ? t("This table closed on {when}, or later if the others played on.", { when: momentOf(due) })
    : undefined;
}
