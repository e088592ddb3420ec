import { useState } from "preact/hooks";
import { t } from "../../../platform/language";
import { Confirm, type Doubt } from "../../../ui/Confirm";
import { goHome } from "../../../ui/history";
import { Sheet } from "../../../ui/Sheet";
import { once } from "../../../ui/taps";
import { type At, hasWayHome } from "../at";
import { ending, leaving, resigning } from "../doubts";
import { useMay } from "../offers";

/** Every way to stop, the mildest first. Each that costs something asks again. */
export function Leaving({ at, onClose }: { at: At; onClose(): void }) {
  const [doubt, setDoubt] = useState<Doubt>();
  const may = useMay(at);
  const { one_phone } = at.update;
  const [resigns, ends] = [may({ type: "resign" }), may({ type: "end" })];
  const arrow = hasWayHome(at.update);
  if (arrow && !resigns && !ends) return <Confirm doubt={leaving(at)} onCancel={onClose} />;
  if (doubt) return <Confirm doubt={doubt} onCancel={() => setDoubt(undefined)} />;
  return (
    <Sheet title={t("Leave")} onClose={onClose}>
      <div class="ways-out">
        {!arrow && (
          <Way
            label={t("Home, keeping my place")}
            about={t("Your seat is kept.")}
            act={goHome}
            harmless
          />
        )}
        {resigns && (
          <Way
            label={t("Resign")}
            about={t("Lose this game, and stay for the next.")}
            act={() => setDoubt(resigning(at, onClose))}
          />
        )}
        {ends && (
          <Way
            label={t("End game")}
            about={
              one_phone
                ? t("Stop it, and choose another.")
                : t("Stop it for everyone, with no result.")
            }
            act={() => setDoubt(ending(at, onClose))}
          />
        )}
        <Way
          label={t("Leave table")}
          about={
            one_phone ? t("Delete this table and its game.") : t("Give up your place for good.")
          }
          act={() => setDoubt(leaving(at))}
        />
      </div>
    </Sheet>
  );
}

interface WayProps {
  label: string;
  about: string;
  harmless?: boolean;
  act(): void;
}

function Way({ label, about, harmless, act }: WayProps) {
  return (
    <button type="button" onClick={once(act)}>
      <b class={harmless ? "" : "error"}>{label}</b> <small>{about}</small>
    </button>
  );
}
