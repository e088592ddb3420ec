import { useEffect, useState } from "preact/hooks";
import { t } from "../../../platform/language";
import { who } from "../../../ui/words";
import { type At, isPlaying } from "../at";

const URGENT_S = 5;

/** Keeps its height between turns, so that the board does not jump. */
export function TurnClock({ at }: { at: At }) {
  const { session, update, game } = at;
  const [, tick] = useState(0);
  const running = update.seats.some((seat) => seat.deadline);
  useEffect(() => {
    const timer = running ? setInterval(() => tick(performance.now()), 1000) : undefined;
    return () => clearInterval(timer);
  }, [running]);
  const now = session.clock.at();
  if (!update.turn_seconds || !game.turns || !isPlaying(update)) return null;
  const timed = update.seats[update.seat ?? -1]?.deadline
    ? update.seat
    : update.seats.findIndex((seat) => seat.deadline);
  const deadline = update.seats[timed ?? -1]?.deadline;
  const seconds = Math.min(
    update.turn_seconds,
    Math.max(0, Math.floor(((deadline ?? 0) - now) / 1000)),
  );
  const company = { seat: update.seat ?? null, seats: update.seats };
  return (
    <p
      class={`turn-clock ${deadline && seconds <= URGENT_S ? "urgent" : ""}`}
      role="timer"
      style={{ "--left": seconds / update.turn_seconds }}
    >
      {deadline &&
        t("{who, select, you {You have {seconds} s} other {{who} has {seconds} s}}", {
          who: who(company, timed ?? 0),
          seconds,
        })}
    </p>
  );
}
