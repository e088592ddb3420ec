import { useEffect, useState } from "preact/hooks";
import { startEngine } from "../engine/lazy";
import { type EngineState, engineFailed } from "../engine/state";
import type { Session } from "../net/session";
import type { Setup } from "../net/transport";
import { t } from "../platform/language";
import type { Opening } from "../screens/setup/Opening";
import { go } from "../ui/history";
import { toast } from "../ui/toasts";
import { createTable } from "./sessions";

/** Opens a table and goes to it: on the engine if it is for one phone and that runs, else online. */
export function useOpening(): Opening {
  const [wanted, open] = useState<Setup>();
  const [made, setMade] = useState<{ session: Session; engine: EngineState }>();
  const { session, engine = "absent" } = made ?? {};
  const status = session?.status.value;
  const kindFor = (state: EngineState) => (state === "running" ? "local" : "socket");
  const begin = (setup: Setup, engine: EngineState) =>
    setMade({ session: createTable(kindFor(engine), setup), engine });

  useEffect(() => {
    setMade(undefined);
    if (!wanted) return;
    let abandoned = false;
    if (wanted.one_phone) startEngine().then((engine) => abandoned || begin(wanted, engine));
    else begin(wanted, "absent");
    return () => {
      abandoned = true;
    };
  }, [wanted]);

  useEffect(() => {
    if (wanted && engine === "running" && engineFailed.value) begin(wanted, "failed");
  }, [engineFailed.value]);

  useEffect(
    () => () => {
      if (session?.status.peek() !== "live") session?.close();
    },
    [session],
  );

  useEffect(() => {
    if (status !== "live") return;
    if (engine === "failed")
      toast(t("The offline engine could not start, so this game uses the server."));
    go(`/${engine === "running" ? "local" : "t"}/${session?.table}`, { replace: true });
  }, [status]);

  return {
    prepare(onePhone) {
      open(undefined);
      // The engine takes seconds to start, which can pass while the form is filled in.
      if (onePhone) startEngine();
    },
    open,
    busy: Boolean(wanted) && status !== "stopped",
    stop: session?.stop.value,
    unreachable: status === "reconnecting" && engine !== "running",
    engine,
  };
}
