/** What a player missed, shown when they come back. */

import { t } from "../../../platform/language";
import { Button } from "../../../ui/controls";
import { useLoaded } from "../../../ui/hooks";
import { Sheet } from "../../../ui/Sheet";
import { once } from "../../../ui/taps";
import { NewsList } from "../../news/NewsList";
import type { Missed } from "../../news/useNews";
import { type At, me, order } from "../at";
import { tableOf } from "./table";

export function CatchUp({ at, missed, onClose }: { at: At; missed: Missed; onClose(): void }) {
  const { update, game } = at;
  const play = useLoaded(game.play);
  if (play === undefined) return null;
  const table = update.match && tableOf(at, update.match, () => {});
  // Moves can be worded only while their game is on the table.
  const news = missed.news.filter((each) => each.what !== "move" || each.game === game.id);
  const stoodIn = me(update)?.reserved;
  const goBack = () => {
    onClose();
    if (stoodIn) order(at.session, { type: "sit" });
  };
  return (
    <Sheet
      title={t("While you were away")}
      onClose={onClose}
      footer={
        <Button kind="primary" onClick={once(goBack)}>
          {stoodIn ? t("Take my seat back") : t("Back to the table")}
        </Button>
      }
    >
      {missed.forgotten > 0 && (
        <p class="hint">
          {t(
            "{count, plural, one {# earlier move is not listed.} other {# earlier moves are not listed.}}",
            { count: missed.forgotten },
          )}
        </p>
      )}
      <NewsList
        table={update.table}
        news={news}
        retell={(events) => table && play?.retell(table, events)}
        onLeave={onClose}
      />
    </Sheet>
  );
}
