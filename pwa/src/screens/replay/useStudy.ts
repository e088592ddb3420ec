import { useEffect, useRef, useState } from "preact/hooks";
import { type Answers, type Asked, study } from "../../engine/study";

/**
 * The latest answer about a record, with the question that it answers. The last one stays until the
 * next comes. `before` hears each just before it is drawn.
 */
export function useStudy<A extends Asked>(
  record: ArrayBuffer,
  asked: A | undefined,
  before?: (answer: Answers[A["about"]], asked: A) => void,
): { answer: Answers[A["about"]]; asked: A } | undefined {
  const [known, know] = useState<{ answer: Answers[A["about"]]; asked: A }>();
  const latest = useRef(before);
  latest.current = before;
  useEffect(
    () =>
      asked &&
      study(record, asked, (answer) => {
        latest.current?.(answer, asked);
        know({ answer, asked });
      }),
    [record, JSON.stringify(asked)],
  );
  return known;
}
