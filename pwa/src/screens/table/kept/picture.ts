/** An evening's podium as a picture. It has no code or link, so it lets nobody in. */

import type { Podium } from "../../../generated/protocol";
import { isolate } from "../../../ui/words";
import { MARGIN, Poster, WIDTH } from "../../shared/poster";
import { share } from "../../shared/share";
import { gamesInWords, namesInWords, placesOf, teamInWords, winsInWords } from "./Podium";

const [TOP, LINE, STEP, RISE] = [340, 70, 300, 70];
const COLOURS = ["#f0c987", "#cdd6e6", "#df935c"];

const heightOf = (place: number): number => 190 + RISE * (3 - place);

export async function sharePodium(title: string, podium: Podium): Promise<void> {
  const [steps, rest] = placesOf(podium);
  const floor =
    TOP + Math.max(0, ...steps.map(({ place, names }) => heightOf(place) + LINE * names.length));
  const lines = [
    ...rest.map(({ names, wins }) => [`${namesInWords(names)} · ${winsInWords(wins)}`]),
    ...(podium.teams ?? []).map((team) => [namesInWords(team.names), teamInWords(team)]),
  ].flatMap(([plain = "", gold]) =>
    gold ? [{ text: gold, gold: true }, { text: plain }] : [{ text: plain }],
  );
  const poster = new Poster(floor + LINE * lines.length + 210);
  poster.head(gamesInWords(podium.games), isolate(title));
  // The second stands to the left of the first.
  const row = [steps[1], steps[0], steps[2]].flatMap((step) => step ?? []);
  for (const [column, { place, names, wins }] of row.entries()) {
    const [middle, top] = [
      WIDTH / 2 + STEP * (column - (row.length - 1) / 2),
      floor - heightOf(place),
    ];
    const write = (text: string, y: number, size: number, colour: string) =>
      poster.write(text, middle, y, size, colour, STEP - 30, "center");
    poster.block(middle - STEP / 2 + 6, top, STEP - 12, floor - top, COLOURS[place - 1] ?? "");
    write(String(place), top + 100, 96, poster.night);
    write(winsInWords(wins), top + 160, 40, poster.night);
    for (const [up, name] of names.toReversed().entries())
      write(isolate(name), top - 24 - LINE * up, 56, poster.ink);
  }
  for (const [down, { text, gold }] of lines.entries())
    poster.write(
      text,
      MARGIN,
      floor + 100 + LINE * down,
      gold ? 52 : 44,
      gold ? poster.gold : poster.ink,
    );
  await share({ picture: await poster.finish(podium.at, "podium") });
}
