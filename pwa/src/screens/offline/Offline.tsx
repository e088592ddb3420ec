/** The offer to fetch the engine, the download's progress, and what works once it is there. */

import { locale, t } from "../../platform/language";
import "./offline.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { download, engineIsThere, makeAvailable, removeEngine } from "../../engine/download";
import { ENGINE_BYTES } from "../../engine/files";
import { Confirm } from "../../ui/Confirm";
import { Button } from "../../ui/controls";
import { Icon } from "../../ui/Icon";

const megabytes = (bytes: number): string =>
  (bytes / 1e6).toLocaleString(locale.value, {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });

/** `children` are offered only once the engine is there. */
export function Offline({
  children,
  removable,
  instead,
}: {
  children?: ComponentChildren;
  removable?: boolean;
  /** Its heading, where it is the way round something that stops a game for one phone. */
  instead?: string;
}) {
  useEffect(() => void engineIsThere(), []);
  const { stage, left } = download.value;
  if (stage === "checking") return null;
  const size = megabytes(Math.max(left, 1e5));
  const said = {
    impossible: t(
      "This browser cannot keep the games. That takes an https address, and a recent browser that is allowed to store data.",
    ),
    absent: t(
      "One download of {size} MB lets you play with no network: against bots, solo, or on one phone passed round.",
      { size },
    ),
    fetching: instead ? t("Downloading…") : t("Downloading. You can play meanwhile."),
    interrupted: t("The download was interrupted, with {size} MB to go. The app keeps trying.", {
      size,
    }),
    full: t("This phone has no room for the games. Free some space, then try again."),
    ready: t("Play with no network: against bots, solo, or on one phone passed round."),
  }[stage];
  return (
    <section class="no-network" data-stage={stage}>
      <div role="status">
        <h2>
          {stage === "ready" && <Icon name="check" />}
          {instead ?? (stage === "ready" ? t("Available offline") : t("Playing offline"))}
        </h2>
        <p class={stage === "full" || stage === "interrupted" ? "error" : undefined}>{said}</p>
      </div>
      {stage === "fetching" && (
        <div class="row">
          <progress aria-label={t("Download")} max={ENGINE_BYTES} value={ENGINE_BYTES - left} />
          <small>
            {t("{done} of {size} MB", {
              done: megabytes(ENGINE_BYTES - left),
              size: megabytes(ENGINE_BYTES),
            })}
          </small>
        </div>
      )}
      {["absent", "interrupted", "full"].includes(stage) && (
        <Button onClick={makeAvailable}>
          {stage === "absent" ? t("Make available offline") : t("Try again now")}
        </Button>
      )}
      {stage === "ready" && children}
      {stage === "ready" && removable && <Remove />}
    </section>
  );
}

function Remove() {
  const [asking, setAsking] = useState(false);
  const doubt = {
    title: t("Remove the download?"),
    text: t("Your saved games and history stay. Offline play and replays will need it again."),
    yes: t("Remove"),
    act: removeEngine,
  };
  return (
    <>
      <Button kind="quiet" onClick={() => setAsking(true)}>
        {t("Remove the download")}
      </Button>
      {asking && <Confirm doubt={doubt} onCancel={() => setAsking(false)} />}
    </>
  );
}
