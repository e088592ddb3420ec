/** Questions to the running engine about a recorded game. `tacit_phone/study.py` answers them. */

import type { Position, Recorded, Review } from "../generated/study";
import { connect } from "./connection";

export type Asked =
  | { about: "game" }
  | { about: "position"; step: number; instead?: unknown }
  | { about: "review"; seat: number };

/** `fault` says, in English, why the file is not a record. */
export interface Answers {
  game: Recorded | { fault: string };
  position: Position;
  review: Review;
}

/** A review is heard many times, as it gets on. Returns a function that gives the question up. */
export function study<A extends Asked>(
  record: ArrayBuffer,
  asked: A,
  hear: (answer: Answers[A["about"]]) => void,
): () => void {
  const line = connect(
    {
      opened: () => line.send(JSON.stringify(asked)),
      received: (text) => hear(JSON.parse(text)),
      closed: () => line.close(),
    },
    record,
  );
  return line.close;
}
