import { useEffect, useState } from "preact/hooks";
import { findGame } from "../../games/catalogue";
import { t } from "../../platform/language";
import { changeSaves, listSaves, type Save } from "../../storage/saves";
import { Confirm } from "../../ui/Confirm";
import { Button } from "../../ui/controls";
import { go, useSheet } from "../../ui/history";
import { Sheet } from "../../ui/Sheet";
import { once } from "../../ui/taps";
import { toast } from "../../ui/toasts";
import { dateOf, isolate, listed } from "../../ui/words";
import { ReturnTile } from "../shared/ReturnTile";

const gameOf = (save: Save): string => findGame(save.game)?.name ?? t("A game");
const playersOf = (save: Save): string => listed((save.names ?? []).map(isolate));
const dayOf = (save: Save): string => dateOf(save.saved, { day: "numeric", month: "short" });

/** The latest table on this phone, and the way to the others. */
export function SavedGames() {
  const [saves, setSaves] = useState<Save[]>([]);
  const [doomed, setDoomed] = useState<Save>();
  const sheet = useSheet("saves");
  const list = () => listSaves().then(setSaves);
  useEffect(() => void list(), []);
  useEffect(() => setDoomed(undefined), [sheet.open]);
  const discard = async ({ code }: Save) => {
    await changeSaves(code, () => ({ [code]: null })).catch(() =>
      toast(t("It could not be deleted: this browser’s storage is not working.")),
    );
    await list();
    setDoomed(undefined);
  };
  const [latest] = saves;
  return (
    <>
      {latest && (
        <div class="saved">
          <ReturnTile game={latest.game} to={`/local/${latest.code}`}>
            {latest.stage === "over"
              ? t("Finished on this phone, {day}", { day: dayOf(latest) })
              : t("Saved on this phone, {day}", { day: dayOf(latest) })}
          </ReturnTile>
          <Button kind="quiet" onClick={sheet.show}>
            {t("Saved games ({count})", { count: saves.length })}
          </Button>
        </div>
      )}
      {sheet.open && doomed && (
        <Confirm
          doubt={{
            title: t("Delete this game?"),
            text: t("{game}, with {names}. It cannot be brought back.", {
              game: gameOf(doomed),
              names: playersOf(doomed),
            }),
            yes: t("Delete"),
            act: () => discard(doomed),
          }}
          onCancel={() => setDoomed(undefined)}
        />
      )}
      {sheet.open && !doomed && (
        <Sheet key="list" title={t("Saved games")} onClose={sheet.close}>
          {!latest && <p class="hint">{t("No game is saved on this phone.")}</p>}
          <ul class="rows saves">
            {saves.map((save) => (
              <li key={save.code}>
                <button
                  type="button"
                  class="grow"
                  onClick={() => go(`/local/${save.code}`, { replace: true })}
                >
                  <b>{gameOf(save)}</b>
                  <small>
                    {[dayOf(save), save.stage === "over" && t("finished"), playersOf(save)]
                      .filter(Boolean)
                      .join(" · ")}
                  </small>
                </button>
                <Button kind="quiet" onClick={once(() => setDoomed(save))}>
                  <span aria-hidden="true">{t("Delete")}</span>
                  <span class="unseen">{t("Delete {game}", { game: gameOf(save) })}</span>
                </Button>
              </li>
            ))}
          </ul>
        </Sheet>
      )}
    </>
  );
}
