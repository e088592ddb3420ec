import { useEffect, useState } from "preact/hooks";
import type { Answer } from "../../../net/link";
import type { TableCommandBody } from "../../../net/session";
import { t } from "../../../platform/language";
import { explain } from "../../shared/refusals";
import type { At } from "../at";

/** The table's answer to a question, asked again when it may have changed. The last one stays meanwhile. */
export function useAnswer({ session, update }: At, question: TableCommandBody, revision = 0) {
  const [answer, setAnswer] = useState<Answer>();
  const live = session.status.value === "live";
  const people = update.seats.length + (update.watchers?.length ?? 0);
  useEffect(() => {
    let current = true;
    session.command(question).then((answer) => current && setAnswer(answer));
    return () => {
      current = false;
    };
  }, [JSON.stringify(question), revision, live, people, update.match?.ended]);
  return answer;
}

export function NoAnswer({ answer }: { answer: Answer | undefined }) {
  return (
    <p class="hint" role="status">
      {answer?.type === "refused" ? explain(answer) : t("Opening the book…")}
    </p>
  );
}
