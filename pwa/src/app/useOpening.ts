import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { startEngine } from "../engine/lazy";
import { type EngineState, engineFailed } from "../engine/state";
import type { Session, Stop } from "../net/session";
import type { Setup } from "../net/transport";
import { t } from "../platform/language";
import type { Opening } from "../screens/setup/Opening";
import { passphrase as kept } from "../storage/items";
import { go, useSheet } from "../ui/history";
import { toast } from "../ui/toasts";
import { judgePassphrase } from "./passphrase";
import { createTable } from "./sessions";

const LOCKED = ["passphrase_needed", "wrong_passphrase", "too_many_tries"];
const NEEDED: Stop = { code: "passphrase_needed", reason: "" };

/** Opens a table and goes to it: on the engine if it is for one phone and that runs, else online. */
export function useOpening(): Opening {
  const [wanted, open] = useState<Setup>();
  const [made, setMade] = useState<{ session: Session; engine: EngineState; byHand: boolean }>();
  const { session, engine = "absent", byHand } = made ?? {};
  /** It outlasts a refusal for any other reason, such as a name, so that it is typed once. */
  const typed = useRef("");
  const [changed, setChanged] = useState(false);
  const asking = useSheet("passphrase");
  const status = session?.status.value;
  const kindFor = (state: EngineState) => (state === "running" ? "local" : "socket");
  const begin = (setup: Setup, engine: EngineState) => {
    const passphrase = engine === "running" ? "" : typed.current || kept.fresh();
    const session = createTable(kindFor(engine), setup, passphrase);
    if (passphrase) judgePassphrase(session, passphrase);
    setMade({ session, engine, byHand: Boolean(typed.current) });
  };
  const refusal = session?.stop.value;
  const outdated = refusal?.code === "wrong_passphrase" && !byHand;
  const locked = LOCKED.includes(refusal?.code ?? "");
  const unreachable = status === "reconnecting" && engine !== "running";
  /** The form behind the sheet has something to say. */
  const failed = unreachable || Boolean(refusal && !locked);

  useLayoutEffect(() => {
    if (outdated) setChanged(true);
    if (locked) {
      typed.current = "";
      asking.show();
    } else if (failed) asking.close();
  }, [refusal, failed]);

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
    asking.close();
    const section = engine === "running" ? "local" : wanted?.display ? "tv" : "t";
    go(`/${section}/${session?.table}`, { replace: true });
  }, [status]);

  return {
    prepare(onePhone) {
      open(undefined);
      // The engine takes seconds to start, which can pass while the form is filled in.
      if (onePhone) startEngine();
    },
    open,
    busy: Boolean(wanted) && status !== "stopped",
    stop: outdated ? NEEDED : refusal,
    unreachable,
    engine,
    gate:
      asking.open && wanted && !failed
        ? {
            changed,
            onePhone: Boolean(wanted.one_phone),
            retry(passphrase) {
              typed.current = passphrase;
              open({ ...wanted });
            },
            close: asking.close,
          }
        : undefined,
  };
}
