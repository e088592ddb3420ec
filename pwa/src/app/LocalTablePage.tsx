import { useEffect, useState } from "preact/hooks";
import { startEngine } from "../engine/lazy";
import { type EngineState, engineFailed } from "../engine/state";
import { t, withWords } from "../platform/language";
import { Message, NotFetched } from "../screens/shared/Page";
import { useLoaded } from "../ui/hooks";
import { openSession } from "./sessions";
import { TableRoute } from "./TableRoute";

const loadOffline = () => withWords(import("../screens/offline"));

/** A table that lives on this phone, once the engine has started. */
export function LocalTablePage({ code }: { code: string }) {
  const [state, setState] = useState<EngineState | undefined>(
    openSession("local", code) && "running",
  );
  const offline = useLoaded(loadOffline);
  useEffect(() => void (state || startEngine().then(setState)), [state]);
  useEffect(() => void (engineFailed.value && state && setState("failed")), [engineFailed.value]);
  if (state === "running") return <TableRoute kind="local" code={code} />;
  if (offline === null) return <NotFetched />;
  if (state && offline) return <offline.NoEngine state={state} retry={() => setState(undefined)} />;
  return <Message title={t("Your game")} text={t("Opening the box…")} />;
}
