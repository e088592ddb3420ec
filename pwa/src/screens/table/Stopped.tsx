import { useState } from "preact/hooks";
import type { Stop } from "../../net/session";
import { Button } from "../../ui/controls";
import { myName, NameField } from "../shared/NameField";
import { Message, Page } from "../shared/Page";
import { TooOld } from "../shared/TooOld";

const TITLES: Record<string, string> = {
  no_table: "No such table",
  locked: "This table is locked",
  replaced: "Open in another tab",
  removed: "You are no longer at this table",
  seat_moved: "Your seat has moved",
};

interface Props {
  code: string;
  stop: Stop;
  join(name?: string): void;
}

/** The table has not let this page in, or has sent it away. */
export function Stopped({ code, stop, join }: Props) {
  if (stop.code === "app_too_old") return <TooOld />;
  if (stop.code === "name_needed" || stop.code === "bad_name")
    return <AskName code={code} stop={stop} join={join} />;
  return (
    <Message title={TITLES[stop.code] ?? "Not at this table"} text={stop.reason}>
      {stop.code !== "no_table" && (
        <Button kind="primary" onClick={() => join()}>
          {stop.code === "replaced" ? "Take over here" : "Join again"}
        </Button>
      )}
    </Message>
  );
}

function AskName({ code, stop, join }: Props) {
  const [name, setName] = useState(myName.current.peek());
  const submit = (event: Event) => {
    event.preventDefault();
    myName.change(() => name.trim());
    join(name);
  };
  return (
    <Page title={`Table ${code}`}>
      <form class="stack" onSubmit={submit}>
        <p>There is a table waiting. What do the others call you?</p>
        <NameField label="Your name" value={name} onInput={setName} />
        {stop.code === "bad_name" && (
          <p class="error" role="alert">
            {stop.reason}
          </p>
        )}
        <Button kind="primary">Join the table</Button>
      </form>
    </Page>
  );
}
