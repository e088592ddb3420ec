import { useIdleFocus } from "../../../ui/hooks";
import { once } from "../../../ui/taps";

/** The one thing to do now. The keyboard's focus follows it from screen to screen. */
export function Onward({ label, act }: { label: string; act(): unknown }) {
  return (
    <button type="button" class="button primary" ref={useIdleFocus(true)} onClick={once(act)}>
      {label}
    </button>
  );
}
