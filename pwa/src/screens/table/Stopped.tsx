import { useState } from "preact/hooks";
import { closedAt, PLACE_GONE } from "../../net/places";
import type { Stop } from "../../net/session";
import type { Newcomer } from "../../net/transport";
import { t } from "../../platform/language";
import { Button } from "../../ui/controls";
import { momentOf } from "../../ui/words";
import { AskName } from "../invitation/AskName";
import { Message } from "../shared/Page";
import { explain } from "../shared/refusals";
import { TooOld } from "../shared/TooOld";

const titles = (): Record<string, string> => ({
  no_table: t("No such table"),
  locked: t("This table is locked"),
  replaced: t("Open in another tab"),
  removed: t("You are no longer at this table"),
  seat_moved: t("Your seat has moved"),
});

interface Props {
  code: string;
  stop: Stop;
  /** The name that was last tried here. */
  tried: string | undefined;
  join(as?: Newcomer): void;
}

/** The table has not let this page in, or has sent it away. */
export function Stopped(props: Props) {
  const { stop, join } = props;
  const [asNewcomer, setAsNewcomer] = useState(false);
  const closed = closingWords(props);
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
  if (closed) return <Message title={t("Table {code}", { code: props.code })} text={closed} />;
  const sentAway = why === "removed" || why === "seat_moved";
  return (
    <Message title={titles()[why] ?? t("Not at this table")} text={explain(stop)}>
      {why !== "no_table" && (
        <Button kind="primary" onClick={() => (sentAway ? setAsNewcomer(true) : join())}>
          {why === "replaced" ? t("Take over here") : t("Join again")}
        </Button>
      )}
    </Message>
  );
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
