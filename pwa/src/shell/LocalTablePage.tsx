import { useEffect, useState } from "preact/hooks";
import { type EngineState, engineFailed, loadOffline, startEngine } from "../net/transport";
import { useLoaded } from "../ui/hooks";
import { Message, Reload } from "./Page";
import { openSession } from "./sessions";
import { TablePage } from "./TablePage";

/** A table that lives on this phone, once the engine has started. */
export function LocalTablePage({ code }: { code: string }) {
  const [state, setState] = useState<EngineState | undefined>(
    openSession("local", code) && "running",
  );
  const offline = useLoaded(loadOffline);
  useEffect(() => void (state || startEngine().then(setState)), [state]);
  useEffect(() => void (engineFailed.value && state && setState("failed")), [engineFailed.value]);
  if (state === "running") return <TablePage kind="local" code={code} />;
  if (offline === null)
    return (
      <Message title="Your game" text="Part of the app could not be fetched. Your game is kept.">
        <Reload />
      </Message>
    );
  if (state && offline) return <offline.NoEngine state={state} retry={() => setState(undefined)} />;
  return <Message title="Your game" text="Opening the box…" />;
}
