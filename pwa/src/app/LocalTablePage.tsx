import { useEffect, useState } from "preact/hooks";
import { startEngine } from "../engine/lazy";
import { type EngineState, engineFailed } from "../engine/state";
import { Message, Reload } from "../screens/shared/Page";
import { TablePage } from "../screens/table/TablePage";
import { useLoaded } from "../ui/hooks";
import { joinTable, openSession } from "./sessions";

const loadOffline = () => import("../screens/offline");

/** A table that lives on this phone, once the engine has started. */
export function LocalTablePage({ code }: { code: string }) {
  const [state, setState] = useState<EngineState | undefined>(
    openSession("local", code) && "running",
  );
  const offline = useLoaded(loadOffline);
  useEffect(() => void (state || startEngine().then(setState)), [state]);
  useEffect(() => void (engineFailed.value && state && setState("failed")), [engineFailed.value]);
  if (state === "running")
    return <TablePage local code={code} join={() => joinTable("local", code)} />;
  if (offline === null)
    return (
      <Message title="Your game" text="Part of the app could not be fetched. Your game is kept.">
        <Reload />
      </Message>
    );
  if (state && offline) return <offline.NoEngine state={state} retry={() => setState(undefined)} />;
  return <Message title="Your game" text="Opening the box…" />;
}
