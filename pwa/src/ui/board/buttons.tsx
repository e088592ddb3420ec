import type { ButtonHTMLAttributes } from "preact";
import { t } from "../../platform/language";
import { Icon } from "../Icon";
import { once } from "../taps";
import "./board.css";

/** A click this soon after a finger has lifted is that finger's. */
const SAME_TAP_MS = 100;
let lifted: PointerEvent | undefined;
document.addEventListener("pointerup", (event) => (lifted = event), true);

/** A browser gives a tap that hit nothing to the nearest button, as if it had been on it. */
function missed({ currentTarget, timeStamp }: MouseEvent): boolean {
  if (!lifted || timeStamp - lifted.timeStamp > SAME_TAP_MS) return false;
  const { clientX: x, clientY: y } = lifted;
  const { left, top, right, bottom } = (currentTarget as Element).getBoundingClientRect();
  return x < left || x > right || y < top || y > bottom;
}

type CommitProps = Omit<ButtonHTMLAttributes<HTMLButtonElement>, "onClick"> & { onClick(): void };

/** The button that makes a move. A near miss does nothing, and nor does a key that is still held. */
export function Commit({ onClick, ...rest }: CommitProps) {
  return (
    <button
      type="button"
      {...rest}
      onClick={(event) => missed(event) || onClick()}
      onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
    />
  );
}

/** Stands where the hand was, so that it hides nothing of the move that has just been made. */
export function PassOn({ table: { passOn } }: { table: { passOn?: (() => void) | undefined } }) {
  return (
    passOn && (
      <button type="button" class="button pass-on" onClick={once(passOn)}>
        {t("Pass the phone on")}
        <Icon name="next" />
      </button>
    )
  );
}
