import { useRef, useState } from "preact/hooks";
import { download } from "../../platform/files";
import { t } from "../../platform/language";
import { OPENED } from "../../storage/records";
import { bests, results } from "../../storage/results";
import { Button } from "../../ui/controls";
import { go } from "../../ui/history";
import { Page } from "../shared/Page";
import { bestRow, Games, recentRow } from "./Games";
import { openFile } from "./opening";
import { Statistics } from "./Statistics";
import { exported } from "./transfer";
import "./history.css";

export function History() {
  const all = results.current.value;
  const picker = useRef<HTMLInputElement>(null);
  const [news, setNews] = useState("");
  const pick = async (input: HTMLInputElement) => {
    const [file] = input.files ?? [];
    setNews("");
    const said = file ? await openFile(file).catch(() => t("That file could not be read.")) : "";
    input.value = "";
    if (said === undefined) go(`/replay/${OPENED}`);
    else setNews(said);
  };
  const save = async () => {
    setNews("");
    const { file, unread } = await exported();
    download(file);
    if (unread)
      setNews(
        t(
          "The file lacks the replay of {count, plural, one {# game} other {# games}}, which this browser could not read.",
          { count: unread },
        ),
      );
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
      <Games name="recent" title={t("Recent")} rows={all.map(recentRow)} />
      <Games
        name="best"
        title={t("Best", {}, "Heads the best scores")}
        rows={bests(all).map(bestRow)}
      />
      <div class="page-foot">
        <p class="hint" role="status">
          {news}
        </p>
        <div class="row">
          <Button onClick={() => picker.current?.click()}>{t("Open a file")}</Button>
          {all.length > 0 && <Button onClick={save}>{t("Export")}</Button>}
        </div>
        <input ref={picker} type="file" hidden onChange={(event) => pick(event.currentTarget)} />
      </div>
    </Page>
  );
}
