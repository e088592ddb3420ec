import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Game } from "../../games/catalogue";
import type { Lesson, StepWords, TableView } from "../../games/game";
import { t } from "../../platform/language";
import { myName } from "../../storage/items";
import { hushTips } from "../../ui/tips";
import { isolate } from "../../ui/words";
import { botNames } from "../shared/bots";
import { Player } from "./player";

/** A lesson under way, from the step `from`: what the game's screen is given, and what to say. */
export function useLesson(
  game: Game,
  { script, words }: Lesson,
  from = 0,
): { player: Player; table: TableView; words: StepWords | undefined } {
  const [player] = useState(() => {
    const made = new Player(script);
    made.follow(from);
    return made;
  });
  useEffect(() => () => player.stop(), []);
  useLayoutEffect(hushTips, []);
  const { frame, recent, step, watching } = player.moment.value;
  const bots = botNames().slice(0, script.bots);
  const table: TableView = {
    view: frame.view,
    moves: (frame.moves ?? []) as TableView["moves"],
    seat: 0,
    seats: [
      { name: myName.current.value || t("You") },
      ...bots.map((name) => ({ name, bot: true })),
    ],
    awaited: frame.awaited ?? [],
    recent,
    mode: game.modes[0] ?? "",
    options: {},
    onePhone: false,
    outcome: frame.outcome,
    best: undefined,
    lead: watching ? [] : step.answers.map(({ move }) => move as TableView["moves"][number]),
    live: true,
    move: async (move) => player.move(move),
    now: Date.now,
    hold: (ms) => player.hold(ms),
    onEvents: (listener) => player.onEvents(listener),
  };
  return { player, table, words: words(bots.map(isolate))[step.id] };
}
