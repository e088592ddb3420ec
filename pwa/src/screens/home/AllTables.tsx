/** Every table of this phone's, on the server and saved here, finished or not. */

import { useState } from "preact/hooks";
import { findGame } from "../../games/catalogue";
import { t } from "../../platform/language";
import { changeSaves, type Save, saves } from "../../storage/saves";
import { Confirm } from "../../ui/Confirm";
import { Button } from "../../ui/controls";
import { showSheet } from "../../ui/history";
import { IconButton } from "../../ui/Icon";
import { Asked, Sheet } from "../../ui/Sheet";
import { once } from "../../ui/taps";
import { toast } from "../../ui/toasts";
import { dateOf, isolate, listed } from "../../ui/words";
import { ReturnTile } from "./ReturnTile";
import { sortedTables, TableTile } from "./Waiting";

const gameOf = (save: Save): string => findGame(save.game)?.name ?? t("A game");
const playersOf = (save: Save): string => listed((save.names ?? []).map(isolate));

function SaveTile({ save }: { save: Save }) {
  const day = dateOf(save.saved, { day: "numeric", month: "short" });
  return (
    <ReturnTile game={save.game} to={`/local/${save.code}`}>
      <span class="state">
        {save.stage === "over"
          ? t("Finished on this phone, {day}", { day })
          : t("Saved on this phone, {day}", { day })}
      </span>
      <span>{playersOf(save)}</span>
    </ReturnTile>
  );
}

/** The latest game that is saved half played. */
export function SavedInPlay() {
  const save = saves.value.find(({ stage }) => stage === "playing");
  return save && <SaveTile save={save} />;
}

export function AllTables() {
  const count = sortedTables().length + saves.value.length;
  return (
    <>
      {count > 0 && (
        <Button kind="quiet" onClick={() => showSheet("tables")}>
          {t("All your tables ({count})", { count })}
        </Button>
      )}
      <Asked name="tables">{(close) => <List onClose={close} />}</Asked>
    </>
  );
}

function List({ onClose }: { onClose(): void }) {
  const [doomed, setDoomed] = useState<Save>();
  const tables = sortedTables();
  const discard = async ({ code }: Save) => {
    await changeSaves(code, () => ({ [code]: null })).catch(() =>
      toast(t("It could not be deleted: this browser’s storage is not working.")),
    );
    setDoomed(undefined);
  };
  if (doomed)
    return (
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
    );
  return (
    <Sheet title={t("Your tables")} onClose={onClose}>
      {!tables.length && !saves.value.length && <p class="hint">{t("There are none.")}</p>}
      <div class="tiles">
        {tables.map(([code, place]) => (
          <TableTile key={code} code={code} place={place} />
        ))}
        {saves.value.map((save) => (
          <div class="row save" key={save.code}>
            <SaveTile save={save} />
            <IconButton
              icon="bin"
              label={t("Delete {game}", { game: gameOf(save) })}
              onClick={once(() => setDoomed(save))}
            />
          </div>
        ))}
      </div>
    </Sheet>
  );
}
