/** Questions to the running engine about a recorded game. `tacit_phone/study.py` answers them. */

import type { Position, Recorded, Review } from "../generated/study";
import { connect } from "./connection";

export type Asked =
  | { about: "game" }
  | { about: "par" }
  | { about: "position"; step: number; instead?: unknown }
  | { about: "review"; seat: number };

/** `fault` gives the detail, in English and in the terms of the file's format. */
export interface NotARecord {
  kind: "foreign" | "unknown" | "broken";
  fault: string;
}

export interface Answers {
  game: Recorded | NotARecord;
  position: Position;
  review: Review;
  par: Review;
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
