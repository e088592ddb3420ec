import { type Event, FACTS, type Played, type Shift } from "../../generated/tower";
import { capital, counted, listed, nameOf, whose } from "../../ui/words";
import type { Effect, TowerTable } from "./table";

export const SPECIALS: Record<string, string> = {
  rampage: `Go up ${FACTS.rampage}, knocking off every lone rival on the way.`,
  grapple: `Go up as far as ${FACTS.grapple}, onto a lone rival or to the top.`,
  swap: "Trade places with a lone rival. Nobody falls.",
  lift: `Move your climber, or a lone rival, ${FACTS.lift} up or down.`,
};

export const explain = (card: string): string =>
  SPECIALS[card] ?? `Go up exactly ${counted(Number(card), "story", "stories")}.`;

export const storyName = (story: number): string =>
  story === 0 ? "the ground" : story === FACTS.top ? "the top" : String(story);

const way = ({ start, end }: Shift): string => `from ${storyName(start)} to ${storyName(end)}`;

function knocking(table: TowerTable, knocked: Shift[]): string {
  const fallen = knocked.map(({ seat, start }) => `${nameOf(table, seat)} off ${start}`);
  return fallen.length ? `, knocking ${listed(fallen)}` : "";
}

const VERBS: Record<string, [offered: string, done: string]> = {
  rampage: ["rampage", "rampaged"],
  grapple: ["grapple", "grappled"],
  swap: ["swap", "swapped"],
  lift: ["lift", "lifted"],
};

function deed(table: TowerTable, { card, moved, knocked }: Effect, done: boolean): string {
  const [first, second] = moved;
  if (!first) return done ? `could not play, and discarded the ${card}` : `discard the ${card}`;
  const verb = (VERBS[card] ?? ["climb", "climbed"])[Number(done)];
  const whom = second
    ? ` with ${nameOf(table, second.seat)}`
    : card === "lift"
      ? ` ${whose(table, first.seat)} climber`
      : "";
  return `${verb}${whom} ${way(first)}${knocking(table, knocked)}`;
}

/** "Climb from 3 to 8, knocking Ben off 8". */
export const offer = (table: TowerTable, effect: Effect): string =>
  capital(deed(table, effect, false));

export const tell = (table: TowerTable, played: Played): string =>
  `${capital(nameOf(table, played.seat))} ${deed(table, played, true)}.`;

export const retell = (table: TowerTable, events: Event[]): string =>
  events.flatMap((event) => (event.type === "played" ? tell(table, event) : [])).join(" ");

/** "2 on the ground and 2 on 7 (safe)". */
export function standing({ view }: TowerTable, seat: number): string {
  const stories = view.climbers[seat] ?? [];
  return listed(
    [...new Set(stories)].map((story) => {
      const count = stories.filter((other) => other === story).length;
      return `${count} on ${storyName(story)}${view.safe[seat]?.includes(story) ? " (safe)" : ""}`;
    }),
  );
}
