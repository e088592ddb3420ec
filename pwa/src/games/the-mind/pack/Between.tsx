/** Before a level, and after the last. */

import { t } from "../../../platform/language";
import { Button } from "../../../ui/controls";
import { go } from "../../../ui/history";
import { Icon } from "../../../ui/Icon";
import { once } from "../../../ui/taps";
import type { PackView } from "../../game";
import { MindCard } from "../MindCard";
import { Sunrise } from "../Sunrise";
import { REWARD_ICONS, rewardFor } from "../table";
import { Onward } from "./Onward";
import { BLIND, type Part } from "./part";
import { levelsFor, type Step } from "./position";
import { Placard } from "./Signs";

interface Props {
  pack: PackView;
  part: Part;
}

export function FaceDown({ pack, part: { now, take } }: Props) {
  const reward = rewardFor(now.level - 1);
  return (
    <div class="pack-body">
      <div class="pack-stage">
        <Placard pack={pack} level={now.level} />
      </div>
      <div class="pack-foot">
        {reward && (
          <p class="pack-reward" role="status">
            <Icon name={REWARD_ICONS[reward]} />{" "}
            {reward === "life" ? t("The team earns a life") : t("The team earns a shuriken")}
          </p>
        )}
        <p class="hint">
          {now.level === 1
            ? t("Hold up your phones: the same picture, and different seats?")
            : t("Level {level} of {levels}. The same picture on every phone?", {
                level: now.level,
                levels: levelsFor(pack.seats),
              })}
        </p>
        <Onward label={t("See my hand")} act={() => take(["show"])} />
        {pack.changeSeat && (
          <Button kind="quiet" onClick={once(pack.changeSeat)}>
            {t("Change seat")}
          </Button>
        )}
      </div>
    </div>
  );
}

export function Ending({ pack, part: { now } }: Props) {
  const { team, level } = now;
  const won = now.phase === "won";
  const carried: Step[] = team ? [["carry", team.lives, team.shurikens]] : [];
  return (
    <div class="pack-body">
      <div class="pack-ending">
        {won ? <Sunrise /> : <MindCard value={null} />}
        <div role="status">
          <h2>{won ? t("Of one mind") : t("Out of lives")}</h2>
          <p class="hint">
            {won ? t("Every level cleared.") : t("You reached level {level}", { level })}
          </p>
        </div>
      </div>
      <div class="pack-foot">
        {team && won && (
          <Button onClick={once(() => pack.dealAgain(BLIND, carried))}>
            {t("Carry on in extreme mode")}
          </Button>
        )}
        {team ? (
          <Onward label={t("Deal again")} act={() => pack.dealAgain(pack.mode)} />
        ) : (
          <Onward label={t("Take a new code")} act={() => go("/pack", { replace: true })} />
        )}
      </div>
    </div>
  );
}
