import { t } from "../../platform/language";
import type { Aid } from "../game";
import { type MindTable, offers } from "./table";

/** It is there for the whole of every level, and names nobody, so it tells nothing of time or cards. */
export const aid = (table: MindTable): Aid | undefined =>
  offers(table, "pause") && table.seats.filter((who) => !who.bot).length > 1
    ? {
        label: t("Someone has walked off"),
        about: t(
          "This pauses the level. Whoever does not answer can be nudged, and then a bot can play for them.",
        ),
        act: () => table.move(["pause"]),
      }
    : undefined;
