import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Session, Stop } from "../net/session";
import { type EngineState, engineFailed, pathTo, type Setup, startEngine } from "../net/transport";
import { go } from "../ui/history";
import { toast } from "../ui/notices";
import { createTable } from "./sessions";

interface Opening {
  open(setup: Setup): void;
  busy: boolean;
  stop: Stop | null | undefined;
  unreachable: boolean;
  engine: EngineState;
}

/** Opens a table and goes to it: on the engine if it is for one phone and that runs, else online. */
export function useOpening(onePhone: boolean): Opening {
  const [wanted, open] = useState<Setup>();
  const [made, setMade] = useState<{ session: Session; engine: EngineState }>();
  const { session, engine = "absent" } = made ?? {};
  const status = session?.status.value;
  const kindFor = (state: EngineState) => (state === "running" ? "local" : "socket");
  const begin = (setup: Setup, engine: EngineState) =>
    setMade({ session: createTable(kindFor(engine), setup), engine });

  // Not after the next paint, which on a slow phone can follow a tap on Start and would cancel it.
  useLayoutEffect(() => {
    open(undefined);
    // The engine takes seconds to start, which can pass while the form is filled in.
    if (onePhone) startEngine();
  }, [onePhone]);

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
      toast("The offline engine could not start, so this game uses the server.");
    go(pathTo(kindFor(engine), session?.table ?? ""), { replace: true });
  }, [status]);

  return {
    open,
    busy: Boolean(wanted) && status !== "stopped",
    stop: session?.stop.value,
    unreachable: status === "reconnecting" && engine !== "running",
    engine,
  };
}
