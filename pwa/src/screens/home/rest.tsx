/** The parts of the home screen that are fetched after the first page. */

import type { Game } from "../../games/catalogue";
import { t } from "../../platform/language";
import { Button } from "../../ui/controls";
import { go } from "../../ui/history";
import { Asked } from "../../ui/Sheet";
import { useArrows } from "../../ui/useArrows";
import { startLesson } from "../lesson/address";
import { Offline } from "../offline/Offline";
import { Settings } from "../settings/Settings";
import { RulesSheet } from "../shared/RulesSheet";

export { DailyTiles } from "../deck/DailyTiles";
export { AllTables, SavedInPlay } from "./AllTables";
export { PackInPlay } from "./PackInPlay";
export { BetweenGames, Waiting } from "./Waiting";

export function Sheets({ headline }: { headline: Game | undefined }) {
  // A television that has come to the home page must be able to reach the tile that is meant for it.
  useArrows(() =>
    Boolean(
      document.querySelector<HTMLElement>("body:not(:has(dialog)) .for-television")?.offsetParent,
    ),
  );
  return (
    <>
      <Asked name="settings">
        {(close) => (
          <Settings onClose={close}>
            <Offline removable />
            <div class="row">
              <Button kind="quiet" onClick={() => go("/tv")}>
                {t("Be the big screen")}
              </Button>
              <Button kind="quiet" onClick={() => go("/about")}>
                {t("About")}
              </Button>
            </div>
          </Settings>
        )}
      </Asked>
      <Asked name="rules">
        {(close) =>
          headline && (
            <RulesSheet
              game={headline}
              learn={() => startLesson(`/new/${headline.id}`)}
              onClose={close}
            />
          )
        }
      </Asked>
    </>
  );
}
