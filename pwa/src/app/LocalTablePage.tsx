import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { keptUpdate, startEngine } from "../engine/lazy";
import { type EngineState, engineFailed } from "../engine/state";
import { findGame } from "../games/catalogue";
import type { Update } from "../generated/protocol";
import { t, withWords } from "../platform/language";
import { Message, NotFetched } from "../screens/shared/Page";
import { useLoaded } from "../ui/hooks";
import { openSession } from "./sessions";
import { loadTable, TableRoute } from "./TableRoute";

const loadOffline = () => withWords(import("../screens/offline"));

/** The saved game's last update. Its screens are asked for too, to come with the table's. */
async function readSave(code: string): Promise<Update | undefined> {
  const update = await keptUpdate(code);
  await findGame(update?.game)
    ?.play()
    .catch(() => {});
  return update;
}

/** For a page opened at a saved game: fetches all that its first view needs, and nothing else. */
export const resumeAhead = (code: string): Promise<unknown> =>
  Promise.allSettled([readSave(code), loadTable()]);

/** A table that lives on this phone. Until the engine has started, it is drawn from its save. */
export function LocalTablePage({ code }: { code: string }) {
  const [state, setState] = useState<EngineState | undefined>(
    openSession("local", code) && "running",
  );
  const [kept, setKept] = useState<Update>();
  useLayoutEffect(() => {
    if (state) return setKept(undefined);
    let starting = true;
    readSave(code).then((update) => starting && setKept(update));
    startEngine().then(setState);
    return () => {
      starting = false;
    };
  }, [state]);
  useEffect(() => void (engineFailed.value && state && setState("failed")), [engineFailed.value]);
  if (state ? state === "running" : kept)
    return <TableRoute kind="local" code={code} kept={kept} />;
  return state ? (
    <NotRunning state={state} code={code} retry={() => setState(undefined)} />
  ) : (
    <Opening />
  );
}

const Opening = () => <Message title={t("Your game")} text={t("Opening the box…")} />;

function NotRunning(props: { state: EngineState; code: string; retry(): void }) {
  const offline = useLoaded(loadOffline);
  if (offline === null) return <NotFetched />;
  return offline ? <offline.NoEngine {...props} /> : <Opening />;
}
