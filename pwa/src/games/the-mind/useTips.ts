import { useEffect, useLayoutEffect } from "preact/hooks";
import type { View } from "../../generated/the-mind";
import { t } from "../../platform/language";
import { tip } from "../../ui/tips";
import { endToast } from "../../ui/toasts";
import { rewardFor } from "./table";

/**
 * Explains the surprises of a level once it is over. During it a tip would cover the table, and its
 * coming and going would be something to count by.
 */
export function useTips({ phase, level, mistakes, face_up = [], practice = 1 }: View): void {
  useLayoutEffect(() => {
    if (phase === "playing") endToast("tip");
  }, [phase]);
  useEffect(() => {
    if (phase !== "ready") return;
    const laid = face_up.map(([, , why]) => why);
    if (mistakes?.length)
      tip(
        "the-mind-life",
        t("A card played before a lower one costs the team a life. With none left, the game ends."),
      );
    if (laid.includes("excused"))
      tip(
        "the-mind-excused",
        t("A card that only a slow connection got skipped is set aside, and costs no life."),
      );
    if (laid.includes("thrown"))
      tip(
        "the-mind-shuriken",
        t("A shuriken is gone once thrown. The cards that it takes never cost a life."),
      );
    if (level > practice && rewardFor(level - 1))
      tip(
        "the-mind-reward",
        t("Some levels earn a life or a shuriken. The top of the screen shows the next reward."),
      );
    if (level > practice && matchMedia("(pointer: coarse)").matches)
      tip(
        "the-mind-thumb",
        t(
          "Keep your eyes on each other: rest a thumb anywhere on the lower half, and push up to play.",
        ),
      );
  }, [phase, level]);
}
