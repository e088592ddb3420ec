import { useState } from "preact/hooks";
import { t } from "../../../platform/language";
import { Icon, IconButton, type IconName } from "../../../ui/Icon";
import { once } from "../../../ui/taps";
import type { PackView } from "../../game";
import { Ending, FaceDown } from "./Between";
import { InHand } from "./InHand";
import { OnTable } from "./OnTable";
import { type Part, partIn } from "./part";
import type { Team } from "./position";
import { Sign } from "./Signs";
import { Turned } from "./Turned";
import "./pack.css";

export function Screen({ pack }: { pack: PackView }) {
  const stored = partIn(pack);
  const { now, steps } = stored;
  // The hand shows only at the step at which its player asked for it. After anything else, such as
  // a reload or a tap in another tab, the phone may be lying on the table.
  const [askedAt, setAskedAt] = useState<number>();
  const held = now.phase === "playing" && askedAt === steps.length;
  const part: Part = {
    ...stored,
    take(step) {
      const next = stored.take(step);
      const holding = step[0] === "show" || (held && next.hand === now.hand);
      setAskedAt(holding ? steps.length + Number(next !== now) : undefined);
      return next;
    },
  };
  const undo = () => {
    stored.undo?.();
    setAskedAt(held && steps.at(-1)?.[0] !== "back" ? steps.length - 1 : undefined);
  };
  const lying = now.phase === "playing" && !held;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: a key that is held must not play a whole hand
    <div
      class="playfield pack"
      data-phase={lying ? "lying" : now.phase}
      onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
    >
      <div class="top-bar pack-bar">
        {now.phase !== "face-down" && (
          <div class="pack-place">
            <Sign pack={pack} level={now.level} />
            <h1>
              <b>{t("Level {level}", { level: now.level })}</b>{" "}
              <small>{t("Seat {seat}", { seat: pack.seat })}</small>
            </h1>
          </div>
        )}
        {now.team && <Tally {...now.team} />}
        {stored.undo && !(lying && now.laid) && (
          <IconButton icon="undo" label={t("Undo")} onClick={once(undo)} />
        )}
      </div>
      {now.phase === "face-down" && <FaceDown key={now.level} pack={pack} part={part} />}
      {held && <InHand part={part} />}
      {lying && <OnTable pack={pack} part={part} pickUp={() => setAskedAt(steps.length)} />}
      {now.phase === "turned" && <Turned part={part} />}
      {(now.phase === "won" || now.phase === "lost") && <Ending pack={pack} part={part} />}
    </div>
  );
}

function Tally({ lives, shurikens }: Team) {
  const counter = (icon: IconName, count: number, label: string) => (
    <span role="img" aria-label={label} key={`${icon}${count}`}>
      <Icon name={icon} />
      {count}
    </span>
  );
  return (
    <p class="pack-tally" role="status">
      {counter("heart", lives, t("{lives, plural, one {# life} other {# lives}}", { lives }))}
      {counter(
        "star",
        shurikens,
        t("{shurikens, plural, one {# shuriken} other {# shurikens}}", { shurikens }),
      )}
    </p>
  );
}
