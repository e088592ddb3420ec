import { t } from "../../../platform/language";
import { Button } from "../../../ui/controls";
import { once } from "../../../ui/taps";
import { announce } from "../../../ui/toasts";
import { type At, order } from "../at";
import { offerOf, useMay } from "../offers";

/** At a kept table, a notice to the members who are not there. */
export function Call({ at }: { at: At }) {
  const open = useMay(at)({ type: "call" });
  if (!offerOf(at.update, { type: "call" })) return null;
  const call = async () => {
    if (await order(at.session, { type: "call" })) announce(t("The others are called"));
  };
  return (
    <Button disabled={!open} onClick={once(call)}>
      {open ? t("Call the others") : t("The others are called")}
    </Button>
  );
}
