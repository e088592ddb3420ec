import type { Configure } from "../../../generated/protocol";
import { t } from "../../../platform/language";
import { Choice, Switch } from "../../../ui/controls";
import { type At, order } from "../at";
import { offerOf } from "../offers";

type Seconds = NonNullable<Configure["turn_seconds"]>;

/** What the host sets for the table, whatever the game. The others are told of a clock. */
export function Settings({ at: { session, update, game } }: { at: At }) {
  const seconds = (update.turn_seconds ?? 0) as Seconds;
  const about = t("After {seconds} seconds, a bot makes the move.", { seconds });
  if (update.one_phone) return null;
  const clocks = update.offers?.find((offer) => offer.turn_seconds)?.turn_seconds ?? [];
  const mayHide = offerOf(update, { type: "configure", code_hidden: true });
  if (!clocks.length) return game.turns && seconds > 0 && <p class="hint">{about}</p>;
  return (
    <>
      {game.turns && clocks.length > 1 && (
        <Choice<Seconds>
          compact
          legend={t("Turn clock")}
          value={seconds}
          onChange={(turn_seconds) => order(session, { type: "configure", turn_seconds })}
          options={clocks.map((value) => ({
            value,
            label: value ? t("{seconds} s", { seconds: value }) : t("Off"),
            hint: value ? about : undefined,
          }))}
        />
      )}
      {mayHide && Boolean(update.displays || update.code_hidden) && (
        <Switch
          label={t("Hide the code on the big screen")}
          on={Boolean(update.code_hidden)}
          onChange={(code_hidden) => order(session, { type: "configure", code_hidden })}
        />
      )}
    </>
  );
}
