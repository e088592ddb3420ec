/** A result and the night's score as a picture. It has no table code, so it lets nobody in. */

import type { Update } from "../../../generated/protocol";
import { t } from "../../../platform/language";
import { seatColour } from "../../../ui/Seat";
import { isolate } from "../../../ui/words";
import { MARGIN, Poster, RIGHT } from "../../shared/poster";
import { nightInWords, ranking } from "../people/Night";
import { type Finished, standingsOf, verdictOf } from "./standings";

const [TOP, ROW] = [400, 110];

interface Row {
  left: string;
  right?: string;
  gold: boolean;
  seat?: number;
}

function rowsOf(update: Update, finished: Finished): Row[] {
  const game = standingsOf(finished).map(({ seat, words }) => ({
    left: isolate(update.seats[seat]?.name ?? ""),
    right: words,
    gold: finished.outcome.winners.includes(seat),
    seat,
  }));
  const wins = (update.night?.games ?? 0) > 1 ? ranking(update.night ?? {}) : [];
  const night = wins.map(([name, count]) => ({
    left: isolate(name),
    right: t("{count, plural, one {# win} other {# wins}}", { count }),
    gold: false,
  }));
  const heading = [
    { left: "", gold: false },
    { left: nightInWords(update), gold: true },
  ];
  return [...game, ...(night.length ? heading : []), ...night];
}

export function pictureOf(update: Update, finished: Finished): Promise<File> {
  const { game, play, table, outcome } = finished;
  const rows = rowsOf(update, finished);
  const poster = new Poster(TOP + ROW * rows.length + 120);
  poster.head(game.name, verdictOf(play, { ...table, seat: null }, outcome));
  for (const [place, { left, right, seat, gold }] of rows.entries()) {
    const [y, colour] = [TOP + place * ROW, gold ? poster.gold : poster.ink];
    if (seat !== undefined) poster.disc(MARGIN + 26, y - 18, 26, seatColour(seat));
    poster.write(
      left,
      MARGIN + (seat === undefined ? 0 : 80),
      y,
      56,
      colour,
      right ? 400 : undefined,
    );
    poster.write(right ?? "", RIGHT, y, 44, colour, 400, "right");
  }
  return poster.finish(update.match?.ended ?? Date.now(), update.game);
}
