/** A result as a picture, for a chat. It has no table code, so it lets nobody in. */

import { scoreInWords } from "../../../games/catalogue";
import type { Outcome } from "../../../generated/protocol";
import { download } from "../../../platform/files";
import { t } from "../../../platform/language";
import { seatColour } from "../../../ui/Seat";
import { dateOf, isolate } from "../../../ui/words";
import type { At } from "../at";

const [WIDTH, MARGIN, TOP, ROW] = [1080, 90, 400, 110];

function draw(
  { update, game }: At,
  { winners, scores, resigned }: Outcome,
  verdict: string,
): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [WIDTH, TOP + ROW * update.seats.length + 120];
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const style = getComputedStyle(document.querySelector("h1") ?? document.body);
  const [night, ink, gold] = ["--night", "--ink", "--gold"].map((name) =>
    style.getPropertyValue(name),
  );
  const write = (
    text: string,
    x: number,
    y: number,
    size: number,
    colour = ink,
    room = WIDTH - 2 * MARGIN,
  ) => {
    // not a message
    [pen.font, pen.fillStyle] = [`${size}px ${style.fontFamily}`, colour ?? ""];
    pen.textAlign = x === WIDTH - MARGIN ? "right" : "left";
    pen.fillText(text, x, y, room);
  };
  pen.fillStyle = night ?? "";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  write(game.name, MARGIN, 140, 56, gold);
  write(verdict, MARGIN, 260, 92);

  const rank = (seat: number) =>
    resigned?.includes(seat) ? -1 : (scores?.[seat] ?? Number(winners.includes(seat)));
  const standings = [...update.seats.entries()].sort(([a], [b]) => rank(b) - rank(a));
  for (const [place, [seat, { name }]] of standings.entries()) {
    const [y, won] = [TOP + place * ROW, winners.includes(seat)];
    pen.fillStyle = seatColour(seat);
    pen.beginPath();
    pen.arc(MARGIN + 26, y - 18, 26, 0, 2 * Math.PI);
    pen.fill();
    write(isolate(name), MARGIN + 80, y, 56, won ? gold : ink, 480);
    let standing = scores ? scoreInWords(game, rank(seat)) : won ? t("Winner") : "";
    if (resigned?.includes(seat)) standing = t("Resigned");
    write(standing, WIDTH - MARGIN, y, 52, won ? gold : ink, 320);
  }
  write(
    dateOf(update.match?.ended ?? Date.now(), { dateStyle: "long" }),
    MARGIN,
    canvas.height - 60,
    36,
  );
  // not a message
  write("Tacit", WIDTH - MARGIN, canvas.height - 60, 48, gold);
  return canvas;
}

/** Through the phone's share sheet, or as a download where there is none. */
export function sharePicture(at: At, outcome: Outcome, verdict: string): void {
  draw(at, outcome, verdict).toBlob((picture) => {
    const file = new File([picture ?? ""], `${at.game.id}.png`, { type: "image/png" });
    if (navigator.canShare?.({ files: [file] })) navigator.share({ files: [file] }).catch(() => {});
    else download(file);
  });
}
