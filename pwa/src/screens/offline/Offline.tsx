/** The offer to fetch the engine, the download's progress, and what works once it is there. */

import "./offline.css";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { download, engineIsThere, makeAvailable } from "../../engine/download";
import { ENGINE_BYTES } from "../../engine/files";
import { Button } from "../../ui/controls";
import { Icon } from "../../ui/Icon";
import { SEVERAL_PHONES } from "../shared/Page";

const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);
const WHAT = "against bots, solo, or on one phone passed round";

/** `children` are offered only once the engine is there. */
export function Offline({ children }: { children?: ComponentChildren }) {
  useEffect(() => void engineIsThere(), []);
  const { stage, left } = download.value;
  if (stage === "checking") return null;
  const size = `${megabytes(Math.max(left, 1e5))} MB`;
  const said = {
    impossible:
      "This browser cannot keep the games. That takes an https address, and a recent browser that is allowed to store data.",
    absent: `One download of ${size} lets you play with no network: ${WHAT}.`,
    fetching: "Downloading. You can play meanwhile.",
    interrupted: `The download was interrupted, with ${size} to go. The app keeps trying.`,
    full: "This phone has no room for the games. Free some space, then try again.",
    ready: `Play with no network: ${WHAT}.`,
  }[stage];
  return (
    <section class="no-network" data-stage={stage}>
      <div role="status">
        <h2>
          {stage === "ready" && <Icon name="check" />}
          {stage === "ready" ? "Available offline" : "Playing offline"}
        </h2>
        <p class={stage === "full" || stage === "interrupted" ? "error" : undefined}>{said}</p>
      </div>
      {stage === "fetching" && (
        <div class="row">
          <progress aria-label="Download" max={ENGINE_BYTES} value={ENGINE_BYTES - left} />
          <small>
            {megabytes(ENGINE_BYTES - left)} of {megabytes(ENGINE_BYTES)} MB
          </small>
        </div>
      )}
      {["absent", "interrupted", "full"].includes(stage) && (
        <Button onClick={makeAvailable}>
          {stage === "absent" ? "Make available offline" : "Try again now"}
        </Button>
      )}
      {stage === "ready" && children}
      <p class="hint">{SEVERAL_PHONES}</p>
    </section>
  );
}
