import type { MatchView } from "../../generated/protocol";
import type { Move, View } from "../../generated/the-mind";

/** What the phone tells the referee by itself. docs/clients/the-mind.md says why. */
export function reflex(match: MatchView, before: MatchView, now: number): Move | undefined {
  const moves = (match.moves ?? []) as Move[];
  const { go_at, hand } = match.view as View;
  const missedCountIn = go_at && go_at <= now && go_at !== (before.view as View).go_at;
  if (missedCountIn && hand.length && moves.some(([name]) => name === "pause")) return ["behind"];
  return moves.find(([name]) => name === "seen");
}
