import type { Configure } from "../../generated/protocol";
import { t } from "../../platform/language";
import { Choice, Switch } from "../../ui/controls";
import { type At, isHost, isSlow, order } from "./at";

type Seconds = NonNullable<Configure["turn_seconds"]>;
const CLOCKS: Seconds[] = [0, 15, 30, 60, 120];

/** What the host sets for the table, whatever the game. The others are told of a clock. */
export function Settings({ at: { session, update, game } }: { at: At }) {
  const seconds = (update.turn_seconds ?? 0) as Seconds;
  const about = t("After {seconds} seconds, a bot makes the move.", { seconds });
  if (update.one_phone) return null;
  if (!isHost(update)) return game.turns && seconds > 0 && <p class="hint">{about}</p>;
  return (
    <>
      {game.turns && !isSlow(update) && (
        <Choice<Seconds>
          compact
          legend={t("Turn clock")}
          value={seconds}
          onChange={(turn_seconds) => order(session, { type: "configure", turn_seconds })}
          options={CLOCKS.map((value) => ({
            value,
            label: value ? t("{seconds} s", { seconds: value }) : t("Off"),
            hint: value ? about : undefined,
          }))}
        />
      )}
      {Boolean(update.displays || update.code_hidden) && (
        <Switch
          label={t("Hide the code on the big screen")}
          on={Boolean(update.code_hidden)}
          onChange={(code_hidden) => order(session, { type: "configure", code_hidden })}
        />
      )}
    </>
  );
}
