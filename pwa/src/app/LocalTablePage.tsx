import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { keptUpdate, startEngine } from "../engine/lazy";
import { type EngineState, engineFailed } from "../engine/state";
import { findGame } from "../games/catalogue";
import type { Update } from "../generated/protocol";
import { t, withWords } from "../platform/language";
import { Message, NotFetched } from "../screens/shared/Page";
import { useLoaded } from "../ui/hooks";
import { openSession } from "./sessions";
import { TableRoute } from "./TableRoute";

const loadOffline = () => withWords(import("../screens/offline"));

/** A table that lives on this phone. Until the engine has started, it is drawn from its save. */
export function LocalTablePage({ code }: { code: string }) {
  const [state, setState] = useState<EngineState | undefined>(
    openSession("local", code) && "running",
  );
  const [kept, setKept] = useState<Update>();
  const offline = useLoaded(loadOffline);
  useLayoutEffect(() => {
    if (state) return setKept(undefined);
    let starting = true;
    keptUpdate(code).then((update) => {
      if (!starting) return;
      // Now, so that the game's screens come together with the table's.
      findGame(update?.game ?? "")
        ?.play()
        .catch(() => {});
      setKept(update);
    });
    startEngine().then(setState);
    return () => {
      starting = false;
    };
  }, [state]);
  useEffect(() => void (engineFailed.value && state && setState("failed")), [engineFailed.value]);
  if (state ? state === "running" : kept)
    return <TableRoute kind="local" code={code} kept={kept} />;
  if (offline === null) return <NotFetched />;
  if (state && offline) return <offline.NoEngine state={state} retry={() => setState(undefined)} />;
  return <Message title={t("Your game")} text={t("Opening the box…")} />;
}
