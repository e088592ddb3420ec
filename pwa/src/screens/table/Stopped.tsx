import { useState } from "preact/hooks";
import { closedAt, PLACE_GONE } from "../../net/places";
import type { Stop } from "../../net/session";
import type { Newcomer } from "../../net/transport";
import { t } from "../../platform/language";
import { Button } from "../../ui/controls";
import { momentOf } from "../../ui/words";
import { myName, NameField } from "../shared/NameField";
import { Message, Page } from "../shared/Page";
import { explain } from "../shared/refusals";
import { TooOld } from "../shared/TooOld";
import { Welcome } from "./Welcome";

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
  if (asNewcomer || why === "name_needed" || why === "bad_name") return <AskName {...props} />;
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

function AskName({ code, stop, tried, join }: Props) {
  const [name, setName] = useState(tried?.trim() ?? myName.current.peek());
  const submit = (event: Event) => {
    event.preventDefault();
    join({ name });
  };
  return (
    <Page title={t("Table {code}", { code })}>
      <form class="stack" onSubmit={submit}>
        {stop.glimpse ? (
          <Welcome glimpse={stop.glimpse} />
        ) : (
          <p>{t("There is a table waiting. What do the others call you?")}</p>
        )}
        <NameField
          label={t("Your name")}
          value={name}
          error={stop.code === "bad_name" ? explain(stop) : undefined}
          onInput={setName}
        />
        <Button kind="primary">{t("Join the table")}</Button>
        <div class="row">
          <Button kind="quiet" onClick={() => join({ name, watch: true })}>
            {t("Just watch")}
          </Button>
          <Button kind="quiet" onClick={() => join({ display: true })}>
            {t("Be the big screen")}
          </Button>
        </div>
      </form>
    </Page>
  );
}
