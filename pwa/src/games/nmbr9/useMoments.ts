import { useEffect } from "preact/hooks";
import { FACTS, type Placed } from "../../generated/nmbr9";
import { CUES, cue } from "../../platform/feedback";
import { t } from "../../platform/language";
import { reducedMotion } from "../../ui/motion";
import { tip } from "../../ui/tips";
import { announce } from "../../ui/toasts";
import { useEvents } from "../events";
import type { NmbrTable } from "./table";
import { tell } from "./words";

/** As long as the confetti falls. */
const FINALE_MS = 2800;

function giveTip({ tile: { level } }: Placed): void {
  if (level) tip("nmbr9-raised", t("Studs show a tile’s level. It scores its number times that."));
  else tip("nmbr9-table", t("A tile on the table scores nothing. It is a base to build on."));
}

/** Sounds and tells each tile, and keeps the result back until the last has been seen. */
export function useMoments(table: NmbrTable, mine: boolean): void {
  const { view, seat, seats, onePhone } = table;
  useEffect(() => {
    if (!mine) return;
    announce(
      t("Tile {round} of {rounds}: place the {number}.", {
        round: view.round,
        rounds: FACTS.rounds,
        number: view.card ?? 0,
      }),
    );
    if (!onePhone) cue(CUES.turn);
  }, [mine, view.round, seat]);
  useEvents(table, (events) => {
    for (const event of events) {
      if (event.type === "placed") {
        announce(tell(table, event));
        // One more note for each level up.
        const notes = [-5, 0, 4, 7, 12, 16].slice(0, event.tile.level + 1);
        cue(event.seat === seat ? { notes, step: 0.07, buzz: [20] } : { notes: [-12], ring: 0.12 });
        if (event.seat === seat) giveTip(event);
      } else if (event.type === "ended") {
        const lost = seat !== null && seats.length > 1 && !event.winners.includes(seat);
        cue(lost && !onePhone ? CUES.loss : CUES.win);
        if (!reducedMotion()) table.hold(FINALE_MS);
      }
    }
  });
}
