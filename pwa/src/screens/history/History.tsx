import { useRef, useState } from "preact/hooks";
import { download } from "../../platform/files";
import { t } from "../../platform/language";
import { keepRecord, OPENED } from "../../storage/records";
import { bests, results } from "../../storage/results";
import { Button } from "../../ui/controls";
import { go } from "../../ui/history";
import { Page } from "../shared/Page";
import { bestRow, Games, recentRow } from "./Games";
import { Statistics } from "./Statistics";
import { exported, imported } from "./transfer";
import "./history.css";

const [HISTORY_MB, RECORD_MB] = [100, 1];

export function History() {
  const all = results.current.value;
  const picker = useRef<HTMLInputElement>(null);
  const [news, setNews] = useState("");
  const pick = async (input: HTMLInputElement) => {
    const [file] = input.files ?? [];
    setNews("");
    if (file) setNews(await open(file).catch(() => t("That file could not be read.")));
    input.value = "";
  };
  return (
    <Page title={t("History")}>
      {all.length ? (
        <Statistics all={all} />
      ) : (
        <p class="hint">
          {t(
            `The games that you finish on this phone will be listed here, with your best results.`,
          )}
        </p>
      )}
      <Games title={t("Recent")} rows={all.map(recentRow)} />
      <Games title={t("Best", {}, "Heads the best scores")} rows={bests(all).map(bestRow)} />
      <div class="page-foot">
        <p class="hint" role="status">
          {news}
        </p>
        <div class="row">
          <Button onClick={() => picker.current?.click()}>{t("Open a file")}</Button>
          {all.length > 0 && (
            <Button onClick={() => exported().then(download)}>{t("Export")}</Button>
          )}
        </div>
        <input ref={picker} type="file" hidden onChange={(event) => pick(event.currentTarget)} />
      </div>
    </Page>
  );
}

/** An exported history is added to this one. Anything else is for the rules to read as a record. */
async function open(file: File): Promise<string> {
  const tooLarge = t("That file is too large to be a record or a history.");
  if (file.size > HISTORY_MB * 1e6) return tooLarge;
  const content = await new Response(file).json().catch(() => {});
  if (Array.isArray(content?.history)) return imported(content);
  if (file.size > RECORD_MB * 1e6) return tooLarge;
  await keepRecord(OPENED, await file.arrayBuffer());
  go(`/replay/${OPENED}`);
  return "";
}
