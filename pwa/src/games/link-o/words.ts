import type { Event, Place } from "../../generated/link-o";
import { t } from "../../platform/language";
import { allNamed, listed, mover, named, who } from "../../ui/words";
import { hourOf, onRing, twinOf } from "./geometry";
import { type LinkTable, type Lying, ringOf } from "./table";

export const colourOf = (ring: string): string =>
  t(
    "{ring, select, R {red} Y {yellow} G {green} other {blue}}",
    { ring },
    "Put as it stands into sentences about rings and tiles",
  );

const endsOf = (tile: string): string => (tile.includes("*") ? t("wild") : `${tile[1]}-${tile[2]}`);

/** "red 0-3". */
export const tileName = (tile: string): string =>
  t(
    "{colour} {ends}",
    { colour: colourOf(ringOf(tile)), ends: endsOf(tile) },
    "A tile, as in: red 0-3",
  );

/** A ring's twelve spaces are the hours of a clock. */
export function placeName(ring: string, { space, closes }: Place): string {
  const [hour, twin] = [hourOf(ring, space), twinOf(ring, space)?.[0]];
  const colours = listed(closes.map(colourOf));
  if (!twin)
    return colours
      ? t("Lay at {hour} o’clock, closing {colours}", { hour, colours })
      : t("Lay at {hour} o’clock", { hour });
  const colour = colourOf(twin);
  return colours
    ? t("Lay at {hour} o’clock, the junction with {colour}, closing {colours}", {
        hour,
        colour,
        colours,
      })
    : t("Lay at {hour} o’clock, the junction with {colour}", { hour, colour });
}

export const wayName = (way: string): string =>
  t("{back} then {front}, going anticlockwise", { back: way.charAt(1), front: way.charAt(2) });

/** Every tile that lies on the ring, in order, the junctions' included. */
export function ringContents(ring: string, board: Lying[]): string[] {
  return onRing(ring, board).map(([tile, space]) =>
    t("{ends} at {hour} o’clock", { ends: endsOf(tile), hour: hourOf(ring, space) }),
  );
}

export function tell(table: LinkTable, event: Event): string | undefined {
  switch (event.type) {
    case "laid":
      return t("{who, select, you {You laid the {tile}.} other {{who} laid the {tile}.}}", {
        who: mover(table, event, event.seat),
        tile: tileName(event.tile),
      });
    case "closed":
      return t(
        `{who, select, you {You closed the {colour} ring for {points}!}
          other {{who} closed the {colour} ring for {points}!}}`,
        {
          who: mover(table, event, event.seat),
          colour: colourOf(event.ring),
          points: event.points,
        },
      );
    case "drew":
      return t(
        `{who, select, you {You drew {count, plural, one {# tile} other {# tiles}}.}
          other {{who} drew {count, plural, one {# tile} other {# tiles}}.}}`,
        { who: mover(table, event, event.seat), count: event.tiles },
      );
    case "passed":
      return t("{who, select, you {You passed.} other {{who} passed.}}", {
        who: mover(table, event, event.seat),
      });
    case "scored": {
      const { winners, round, points } = event;
      return winners.length > 1
        ? t("{names} won round {round}, for {points}.", {
            names: allNamed(table, winners),
            round,
            points,
          })
        : t(
            `{who, select, you {You won round {round}, for {points}.}
            other {{who} won round {round}, for {points}.}}`,
            { who: who(table, winners[0] ?? 0), round, points },
          );
    }
    default:
      return undefined;
  }
}

export const retell = (table: LinkTable, events: Event[]): string =>
  events.flatMap((event) => tell(table, event) ?? []).join(" ");

/** The last move in brief: a draw that led to it, and what it came to. */
export function tellLast(table: LinkTable): string {
  const told = table.recent.at(-1)?.filter((event) => tell(table, event)) ?? [];
  const drew = table.recent.at(-2)?.filter((event) => event.type === "drew") ?? [];
  return retell(table, told.length > 1 ? told.slice(1) : [...drew, ...told]);
}

/** For a tile that the table does not offer. */
export function whyNot(table: LinkTable, tile: string): string {
  const { view, moves } = table;
  const colour = colourOf(ringOf(tile));
  if (view.turn === null) return t("The round is over.");
  if (view.turn !== table.seat)
    return t("Wait for your turn. {name} is playing.", { name: named(table, view.turn) });
  if (!moves.length) return t("That tile cannot be laid now.");
  if (!view.board.length) return t("A round starts with a double or a wild.");
  if (view.closed.some(({ ring }) => ring === ringOf(tile)))
    return t("The {colour} ring is full.", { colour });
  return onRing(ringOf(tile), view.board).length
    ? t("No space on the {colour} ring takes it. Every end that touches must match.", { colour })
    : t("The {colour} ring has no tile yet. Play must reach it through a junction.", { colour });
}
