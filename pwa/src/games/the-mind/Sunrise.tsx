import { Shower } from "../../ui/board";
import "./sunrise.css";

/** The deck is one dawn, and a win is the sun coming up at last. */
export function Sunrise() {
  return (
    <div class="mind-sunrise" aria-hidden="true">
      <i class="sun" />
      <i class="sea" />
      <Shower drop={() => <i class="spark" />} />
    </div>
  );
}
