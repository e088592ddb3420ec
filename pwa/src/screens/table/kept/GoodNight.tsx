import type { Podium as Evening } from "../../../generated/protocol";
import { t } from "../../../platform/language";
import { Button } from "../../../ui/controls";
import { dateOf, isolate } from "../../../ui/words";
import { Page } from "../../shared/Page";
import type { At } from "../at";
import { gamesInWords, Podium } from "./Podium";
import { sharePodium } from "./picture";

export const eveningInWords = ({ at, games }: Evening): string =>
  `${dateOf(at, { dateStyle: "long" })} · ${gamesInWords(games)}`;

/** The host has ended the evening. */
export function GoodNight({ at, podium, onClose }: { at: At; podium: Evening; onClose(): void }) {
  const { title = "" } = at.update;
  return (
    <Page title={isolate(title)}>
      <section class="stack good-night">
        <h2>{t("Until next time")}</h2>
        <p class="hint" role="status">
          {eveningInWords(podium)}
        </p>
        <Podium podium={podium} />
      </section>
      <div class="page-foot">
        <Button kind="primary" icon="share" onClick={() => sharePodium(title, podium)}>
          {t("Share")}
        </Button>
        <Button kind="quiet" onClick={onClose}>
          {t("Back to the table")}
        </Button>
      </div>
    </Page>
  );
}
