import { useState } from "preact/hooks";
import { t } from "../../../platform/language";
import { learning, leaveLesson, startLesson } from "../../lesson/address";
import { LessonPage } from "../../lesson/LessonPage";
import { type At, order } from "../at";
import { GoodNight } from "../kept/GoodNight";
import { offerOf } from "../offers";
import { Lobby } from "./Lobby";

/** The lobby, or a lesson or a podium over it. The session stays open, so the seat's player is not away. */
export function Gathered({ at }: { at: At }) {
  const { session, update, game } = at;
  const [teaching, setTeaching] = useState(false);
  const [seen, setSeen] = useState<number>();
  const { podium } = update;
  if (podium && podium.at !== seen)
    return <GoodNight at={at} podium={podium} onClose={() => setSeen(podium.at)} />;
  if (!learning.value)
    return (
      <Lobby
        at={at}
        learn={(how) => {
          setTeaching(how.teaching);
          startLesson();
        }}
      />
    );
  const teach = (index: number) => order(session, { type: "teach", step: index + 1 });
  const mayTeach = teaching && session.takesTaps && offerOf(update, { type: "teach" });
  return (
    <LessonPage
      key={game.id}
      game={game}
      onward={t("Back to the table")}
      onDone={leaveLesson}
      onStep={mayTeach ? teach : undefined}
    />
  );
}
