import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Game } from "../../games/catalogue";
import type { Lesson, Play, TableView } from "../../games/game";
import { t } from "../../platform/language";
import { myName } from "../../storage/items";
import { Button } from "../../ui/controls";
import { useLoaded } from "../../ui/hooks";
import { IconButton } from "../../ui/Icon";
import { once } from "../../ui/taps";
import { hushTips } from "../../ui/tips";
import { isolate } from "../../ui/words";
import { Message } from "../shared/Page";
import { leaveLesson } from "./address";
import { Coach, type Ending } from "./Coach";
import { Player } from "./player";
import "../table/table.css";
import "./lesson.css";

export function LessonPage({ game, ...ending }: { game: Game } & Ending) {
  const play = useLoaded(game.play);
  const lesson = useLoaded(game.lesson);
  if (play && lesson) return <Playing game={game} play={play} lesson={lesson} {...ending} />;
  return (
    <Message
      title={game.name}
      text={
        play === null || lesson === null
          ? t("The lesson could not be fetched. Check the connection, then reload.")
          : t("Fetching {game}…", { game: game.name })
      }
    >
      <Button onClick={once(leaveLesson)}>{t("Leave the lesson")}</Button>
    </Message>
  );
}

function Playing({
  game,
  play,
  lesson: { script, words },
  ...ending
}: { game: Game; play: Play; lesson: Lesson } & Ending) {
  const [player] = useState(() => new Player(script));
  useEffect(() => () => player.stop(), []);
  useLayoutEffect(hushTips, []);
  const { frame, recent, step, watching } = player.moment.value;
  const table: TableView = {
    view: frame.view,
    moves: (frame.moves ?? []) as TableView["moves"],
    seat: 0,
    seats: [
      { name: myName.current.value || t("You") },
      ...script.others.map((name) => ({ name, bot: true })),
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
  return (
    <main class="table lesson" data-step={watching ? undefined : step.id}>
      <h1 class="unseen">{t("A lesson in {game}", { game: game.name })}</h1>
      <Coach
        player={player}
        steps={script.steps.length}
        words={words(script.others.map(isolate))[step.id]}
        {...ending}
      />
      <div class="stage">
        <div class="screen" key={frame.number}>
          <play.Screen table={table} />
        </div>
        <div class="menu">
          <IconButton icon="close" label={t("Leave the lesson")} onClick={once(leaveLesson)} />
        </div>
      </div>
    </main>
  );
}
