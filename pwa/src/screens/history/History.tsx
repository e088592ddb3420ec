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
import { exported, type Sentence } from "./transfer";
import "./history.css";

export function History() {
  const all = results.current.value;
  const picker = useRef<HTMLInputElement>(null);
  const [news, setNews] = useState<{ said?: Sentence }>({});
  const pick = async (input: HTMLInputElement) => {
    const [file] = input.files ?? [];
    setNews({});
    if (!file) return;
    const said = await openFile(file).catch(() => () => t("That file could not be read."));
    input.value = "";
    if (said) setNews({ said });
    else go(`/replay/${OPENED}`);
  };
  const save = async () => {
    setNews({});
    const { file, unread } = await exported();
    download(file);
    const said = () =>
      t(
        "The file lacks the replay of {count, plural, one {# game} other {# games}}, which this browser could not read.",
        { count: unread },
      );
    if (unread) setNews({ said });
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
          {news.said?.()}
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
