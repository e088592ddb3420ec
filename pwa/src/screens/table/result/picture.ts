/** A result and the night's score as a picture. It has no table code, so it lets nobody in. */

import type { Update } from "../../../generated/protocol";
import { t } from "../../../platform/language";
import { seatColour } from "../../../ui/Seat";
import { dateOf, isolate } from "../../../ui/words";
import { nightInWords, ranking } from "../people/Night";
import { type Finished, standingsOf, verdictOf } from "./standings";

const [WIDTH, MARGIN, TOP, ROW] = [1080, 90, 400, 110];
const RIGHT = WIDTH - MARGIN;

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

function draw(update: Update, finished: Finished): HTMLCanvasElement {
  const { game, play, table, outcome } = finished;
  const rows = rowsOf(update, finished);
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [WIDTH, TOP + ROW * rows.length + 120];
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const style = getComputedStyle(document.querySelector("h1") ?? document.body);
  const [night = "", ink = "", gold = ""] = ["--night", "--ink", "--gold"].map((name) =>
    style.getPropertyValue(name),
  );
  const write = (
    text: string,
    x: number,
    y: number,
    size: number,
    colour: string,
    room = RIGHT - MARGIN,
  ) => {
    // not a message
    const font = (size: number) => `${size}px ${style.fontFamily}`;
    [pen.font, pen.fillStyle] = [font(size), colour];
    pen.font = font(size * Math.min(1, room / pen.measureText(text).width));
    pen.textAlign = x === RIGHT ? "right" : "left";
    pen.fillText(text, x, y);
  };
  pen.fillStyle = night;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  write(game.name, MARGIN, 140, 56, gold);
  write(verdictOf(play, { ...table, seat: null }, outcome), MARGIN, 260, 92, ink);
  for (const [place, { left, right, seat, ...row }] of rows.entries()) {
    const [y, colour] = [TOP + place * ROW, row.gold ? gold : ink];
    if (seat !== undefined) {
      pen.fillStyle = seatColour(seat);
      pen.beginPath();
      pen.arc(MARGIN + 26, y - 18, 26, 0, 2 * Math.PI);
      pen.fill();
    }
    write(left, MARGIN + (seat === undefined ? 0 : 80), y, 56, colour, right ? 400 : undefined);
    write(right ?? "", RIGHT, y, 44, colour, 400);
  }
  const foot = canvas.height - 60;
  write(dateOf(update.match?.ended ?? Date.now(), { dateStyle: "long" }), MARGIN, foot, 36, ink);
  // not a message
  write("Tacit", RIGHT, foot, 48, gold);
  return canvas;
}

export async function pictureOf(update: Update, finished: Finished): Promise<File> {
  const picture = await new Promise<Blob | null>((done) => draw(update, finished).toBlob(done));
  return new File([picture ?? ""], `${update.game}.png`, { type: "image/png" });
}
