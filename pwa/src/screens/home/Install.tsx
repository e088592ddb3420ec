import { signal } from "@preact/signals";
import { inIosBrowser } from "../../platform/ios";
import { t } from "../../platform/language";
import { Button } from "../../ui/controls";
import { useSheet } from "../../ui/history";
import { Icon } from "../../ui/Icon";
import { Sheet } from "../../ui/Sheet";
import { rich } from "../../ui/words";

type Offer = Event & { prompt(): Promise<unknown> };
const offer = signal<Offer | null>(null);

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offer.value = event as Offer;
});

export function Install() {
  const help = useSheet("install");
  const byHand = inIosBrowser(); // It never offers to install.
  const accept = () => {
    offer.value?.prompt();
    offer.value = null;
  };
  if (!offer.value && !byHand) return null;
  return (
    <>
      <Button kind="quiet" onClick={offer.value ? accept : help.show}>
        {t("Install the app")}
      </Button>
      {help.open && (
        <Sheet title={t("Keep Tacit on your Home Screen")} onClose={help.close}>
          <p>
            <Icon name="share" />{" "}
            {rich("Tap <b>Share</b> in the browser, then <b>Add to Home Screen</b>.")}
          </p>
          <p class="hint">
            {t(`Links still open in the browser. To join a table from the installed app, type its
          code.`)}
          </p>
        </Sheet>
      )}
    </>
  );
}
