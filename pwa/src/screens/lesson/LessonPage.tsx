import { useLayoutEffect } from "preact/hooks";
import type { Game } from "../../games/catalogue";
import type { Lesson, Play } from "../../games/game";
import { t } from "../../platform/language";
import { Button } from "../../ui/controls";
import { useLoaded } from "../../ui/hooks";
import { IconButton } from "../../ui/Icon";
import { once } from "../../ui/taps";
import { Message } from "../shared/Page";
import { leaveLesson } from "./address";
import { Coach, type Ending } from "./Coach";
import { useLesson } from "./useLesson";
import "../table/table.css";
import "./lesson.css";

interface Props extends Ending {
  game: Game;
  /** Hears of the step that is shown, and of each one after it. */
  onStep?: ((index: number) => void) | undefined;
}

export function LessonPage(props: Props) {
  const { game } = props;
  const play = useLoaded(game.play);
  const lesson = useLoaded(game.lesson);
  if (play && lesson) return <Playing play={play} lesson={lesson} {...props} />;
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
  lesson,
  onStep,
  ...ending
}: Props & { play: Play; lesson: Lesson }) {
  const { player, table, words } = useLesson(game, lesson);
  const { frame, index, step, watching } = player.moment.value;
  useLayoutEffect(() => void onStep?.(index), [index, Boolean(onStep)]);
  return (
    <main class="table lesson" data-step={watching ? undefined : step.id}>
      <h1 class="unseen">{t("A lesson in {game}", { game: game.name })}</h1>
      <Coach player={player} steps={lesson.script.steps.length} words={words} {...ending} />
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
