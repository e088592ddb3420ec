import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Newcomer } from "../net/transport";
import { t } from "../platform/language";
import { AskName } from "../screens/invitation/AskName";
import { Message } from "../screens/shared/Page";
import { dropAhead, joinAhead } from "./sessions";
import { TableRoute } from "./TableRoute";

/** A table on the server. A newcomer is asked their name without waiting for its screens. */
export function ServerTablePage({ code }: { code: string }) {
  const [session, setSession] = useState(() => joinAhead(code));
  const handedOver = useRef(false);
  useLayoutEffect(() => dropAhead, []);
  if (session.arrival.type === "look" && !handedOver.current) {
    const glimpse = session.stop.value?.glimpse;
    const join = (as: Newcomer) => setSession(joinAhead(code, as));
    if (glimpse) return <AskName code={code} glimpse={glimpse} join={join} />;
    if (session.status.value === "connecting")
      return <Message title={t("Table {code}", { code })} text={t("Finding the table…")} />;
  }
  handedOver.current = true;
  return <TableRoute kind="socket" code={code} />;
}
