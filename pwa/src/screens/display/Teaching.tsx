import { useLayoutEffect, useRef } from "preact/hooks";
import type { Game } from "../../games/catalogue";
import type { Lesson, Play } from "../../games/game";
import { t } from "../../platform/language";
import { useLoaded } from "../../ui/hooks";
import { useLesson } from "../lesson/useLesson";
import "../lesson/lesson.css";

interface Props {
  game: Game;
  /** The step that the host's phone has reached. */
  index: number;
}

/** The game's lesson, as the host plays it on their phone. */
export function Teaching({ game, index }: Props) {
  const [play, lesson] = [useLoaded(game.play), useLoaded(game.lesson)];
  // A lesson only goes forward, so one that goes back is another.
  const run = useRef({ number: 0, index }).current;
  run.number += Number(index < run.index);
  run.index = index;
  if (play && lesson) return <Following key={run.number} {...{ game, index, play, lesson }} />;
  return <p class="fetching hint">{t("Fetching {game}…", { game: game.name })}</p>;
}

function Following({ game, index, play, lesson }: Props & { play: Play; lesson: Lesson }) {
  const { player, table, words } = useLesson(game, lesson, index);
  const { frame, step, watching } = player.moment.value;
  useLayoutEffect(() => player.follow(index), [index]);
  return (
    <div class="teaching" data-step={watching ? undefined : step.id}>
      <section class="coach" aria-label={t("Lesson")}>
        <progress
          value={index + 1}
          max={lesson.script.steps.length}
          aria-label={t("Step {step} of {steps}", {
            step: index + 1,
            steps: lesson.script.steps.length,
          })}
        />
        <p role="status">{watching ? t("Watch what happens…") : words?.say}</p>
      </section>
      <div class="stage">
        <div class="screen" key={frame.number}>
          <play.Screen table={{ ...table, move: async () => false }} />
        </div>
      </div>
    </div>
  );
}
