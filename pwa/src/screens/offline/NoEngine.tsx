import { useEffect } from "preact/hooks";
import { download } from "../../engine/download";
import type { EngineState } from "../../engine/state";
import { Button } from "../../ui/controls";
import { Message } from "../shared/Page";
import { Offline } from "./Offline";

/** A saved game, when the engine that plays it is missing or has failed. */
export function NoEngine({ state, retry }: { state: EngineState; retry(): void }) {
  const arrived = state === "absent" && download.value.stage === "ready";
  useEffect(() => void (arrived && retry()), [arrived]);
  return state === "absent" ? (
    <Message title="A download is needed" text="Games saved on this phone need the offline engine.">
      <Offline />
    </Message>
  ) : (
    <Message
      title="The game cannot go on just now"
      text="The offline engine is not working on this phone. Your saved game is kept. Closing other apps may help."
    >
      <Button kind="primary" onClick={retry}>
        Try again
      </Button>
    </Message>
  );
}
