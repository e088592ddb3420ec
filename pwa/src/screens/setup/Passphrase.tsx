import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t, withWords } from "../../platform/language";
import { Button } from "../../ui/controls";
import { useLoaded } from "../../ui/hooks";
import { Sheet } from "../../ui/Sheet";
import { explain } from "../shared/refusals";
import type { Gate, Opening } from "./Opening";

/** Far beyond any that is told across a room, and well within a message's size. */
const LONGEST = 500;

const loadOffline = () => withWords(import("../offline"));

/** Lies over the form, which keeps all that the player has set up. */
export function Passphrase({ opening }: { opening: Opening }) {
  const { gate } = opening;
  return gate && <Asking opening={opening} gate={gate} />;
}

function Asking({ opening: { stop, busy, engine }, gate }: { opening: Opening; gate: Gate }) {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState("");
  const error = stop && stop.code !== "passphrase_needed" ? explain(stop) : undefined;
  useLayoutEffect(() => void (stop && input.current?.focus()), [stop]);
  const submit = (event: Event) => {
    event.preventDefault();
    gate.retry(typed.trim());
  };
  return (
    <Sheet title={t("Passphrase")} onClose={gate.close}>
      <p id={`${id}-why`}>
        {gate.changed
          ? t("The passphrase has changed. Ask whoever runs this server for the new one.")
          : t("Opening a table here needs a passphrase. Ask whoever runs this server.")}
      </p>
      <form class="stack" onSubmit={submit}>
        <div>
          <input
            ref={input}
            class="field"
            dir="auto"
            autocomplete="off"
            autocapitalize="none"
            autocorrect="off"
            spellcheck={false}
            enterkeyhint="go"
            maxLength={LONGEST}
            aria-label={t("Passphrase")}
            aria-invalid={Boolean(error)}
            aria-describedby={`${id}-why ${id}-note`}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
          {error ? (
            <p class="error field-error" id={`${id}-note`} role="alert" key="error">
              {error}
            </p>
          ) : (
            <p class="hint field-error" id={`${id}-note`}>
              {t("This device remembers it. Nobody needs it to join a table.")}
            </p>
          )}
        </div>
        <Button kind="primary" disabled={busy || !typed.trim()}>
          {busy ? t("Setting the table…") : t("Continue")}
        </Button>
      </form>
      {gate.onePhone && <Without gate={gate} busy={busy} failed={engine === "failed"} />}
    </Sheet>
  );
}

/** A game for one phone goes to the server only for want of the engine. */
function Without({ gate, busy, failed }: { gate: Gate; busy: boolean; failed: boolean }) {
  const offline = useLoaded(loadOffline);
  return (
    offline && (
      <offline.Offline instead={t("Or play without it")}>
        {failed && <p class="error">{t("The offline engine could not start on this phone.")}</p>}
        <Button disabled={busy} onClick={() => gate.retry("")}>
          {t("Play on this phone")}
        </Button>
      </offline.Offline>
    )
  );
}
