import { useState } from "preact/hooks";
import { t } from "../../../platform/language";
import { Confirm, type Doubt } from "../../../ui/Confirm";
import { goHome } from "../../../ui/history";
import { Sheet } from "../../../ui/Sheet";
import { once } from "../../../ui/taps";
import type { At } from "../at";
import { ending, leaving, resigning } from "../doubts";
import { useMay } from "../offers";

/** Every way to stop, the mildest first. Each that costs something asks again. */
export function Leaving({ at, onClose }: { at: At; onClose(): void }) {
  const [doubt, setDoubt] = useState<Doubt>();
  const may = useMay(at);
  if (doubt) return <Confirm doubt={doubt} onCancel={() => setDoubt(undefined)} />;
  return (
    <Sheet title={t("Leave")} onClose={onClose}>
      <div class="ways-out">
        <Way label={t("Home, keeping my place")} about={t("Come back at any time.")} act={goHome} />
        {may({ type: "resign" }) && (
          <Way
            label={t("Resign")}
            about={t("Lose this game, and stay for the next.")}
            act={() => setDoubt(resigning(at, onClose))}
          />
        )}
        {may({ type: "end" }) && (
          <Way
            label={t("End game")}
            about={t("Stop it for everyone, with no result.")}
            act={() => setDoubt(ending(at, onClose))}
          />
        )}
        <Way
          label={t("Leave table")}
          about={at.update.one_phone ? t("Delete it.") : t("Give up your place for good.")}
          act={() => setDoubt(leaving(at))}
        />
      </div>
    </Sheet>
  );
}

function Way({ label, about, act }: { label: string; about: string; act(): void }) {
  return (
    <button type="button" onClick={once(act)}>
      <b>{label}</b> <small>{about}</small>
    </button>
  );
}
