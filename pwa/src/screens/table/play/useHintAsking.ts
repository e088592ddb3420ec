import { useEffect, useMemo, useState } from "preact/hooks";
import type { MatchView, Tap } from "../../../generated/protocol";
import { t } from "../../../platform/language";
import { toast } from "../../../ui/toasts";
import { type At, order } from "../at";

/** `hint` is a new array each time that it is asked for, so that the board shows it afresh. */
export function useHintAsking({ session }: At, match: MatchView) {
  const [asked, setAsked] = useState(0);
  const move = match.hint?.length ? match.hint : undefined;
  const hint = useMemo(() => move && ([...move] as Tap["move"]), [`${move}`, match.turn, asked]);
  useEffect(() => void (hint && toast(t("The hint is on the board."), { ms: 2000 })), [hint]);
  const ask = () => {
    setAsked(asked + 1);
    if (move) return;
    toast(t("Thinking…"));
    order(session, { type: "hint", match: match.number, turn: match.turn });
  };
  return { hint, askForHint: match.may_hint ? ask : undefined };
}
