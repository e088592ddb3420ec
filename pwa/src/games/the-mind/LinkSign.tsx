import type { SeatView } from "../../generated/protocol";
import { t } from "../../platform/language";

/** It neither moves nor sounds: a level is on. */
export function LinkSign({ link }: { link: NonNullable<SeatView["link"]> }) {
  return (
    <span class="mind-link">
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M5 20v-4M12 20V10M19 20V4" />
        <path class="lit" d={link === "poor" ? "M5 20v-4" : "m3 3 18 18"} />
      </svg>
      <span>{link === "poor" ? t("Slow link") : t("No signal")}</span>
    </span>
  );
}
