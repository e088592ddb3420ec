import { useState } from "preact/hooks";
import { t } from "../../../platform/language";
import { learning, leaveLesson, startLesson } from "../../lesson/address";
import { LessonPage } from "../../lesson/LessonPage";
import { type At, order } from "../at";
import { offerOf } from "../offers";
import { Lobby } from "./Lobby";

/** The lobby, or a lesson over it. The session stays open, so the seat's player is not away. */
export function Gathered({ at }: { at: At }) {
  const { session, update, game } = at;
  const [teaching, setTeaching] = useState(false);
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
