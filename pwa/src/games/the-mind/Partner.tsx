import type { Recap } from "../../generated/the-mind";
import { t } from "../../platform/language";
import { Avatar } from "../../ui/Seat";
import { named, who } from "../../ui/words";
import type { MindTable } from "./table";

type Adapted = NonNullable<Recap["adapted"]>[number];

function adaptedInWords(table: MindTable, [seat, how]: Adapted): string {
  const values = { who: who(table, seat) };
  return {
    same: () =>
      t(
        "{who, select, you {I’m keeping to your pace.} other {I’m keeping to {who}’s pace.}}",
        values,
      ),
    slower: () =>
      t(
        "{who, select, you {I’ll wait longer for you.} other {I’ll wait longer for {who}.}}",
        values,
      ),
    quicker: () =>
      t(
        "{who, select, you {I’ll speed up to match you.} other {I’ll speed up to match {who}.}}",
        values,
      ),
    slower_when_far: () =>
      t(
        "{who, select, you {I’ll give you longer over big gaps.} other {I’ll give {who} longer over big gaps.}}",
        values,
      ),
    quicker_when_far: () =>
      t(
        "{who, select, you {I’ll cross big gaps sooner, as you do.} other {I’ll cross big gaps sooner, as {who} does.}}",
        values,
      ),
  }[how]();
}

function said(table: MindTable): string[] {
  const { recaps, remembered = [], level, practice = 1 } = table.view;
  if (level === practice)
    return [
      table.seats.every(({ bot }, seat) => bot || remembered.includes(seat))
        ? t(
            "{count, plural, one {I remember your pace.} other {I remember how you each keep time.}}",
            { count: remembered.length },
          )
        : t("Play as feels right, and I’ll learn your pace."),
    ];
  const adapted = recaps?.at(-1)?.adapted ?? [];
  const changed = adapted.filter(([, how]) => how !== "same");
  if (!changed.length && adapted.length > 1) return [t("I’m keeping the same pace.")];
  return (changed.length ? changed : adapted).map((each) => adaptedInWords(table, each));
}

/** What the bots have made of the people. They all learn alike, so the first speaks for them. */
export function Partner({ table }: { table: MindTable }) {
  const seat = table.seats.findIndex(({ bot }) => bot);
  const bot = table.seats[seat];
  // A lesson's bots and a replay's follow a script.
  const lines = bot && !table.lead && !table.replay ? said(table) : [];
  if (!bot || !lines.length) return null;
  return (
    <p class="mind-partner">
      <Avatar seat={seat} who={bot} />
      <span class="unseen">{t("{name} says:", { name: named(table, seat) })}</span>
      <span>{lines.join(" ")}</span>
    </p>
  );
}
