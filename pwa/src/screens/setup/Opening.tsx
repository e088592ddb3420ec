import type { EngineState } from "../../engine/state";
import type { Stop } from "../../net/session";
import type { Setup } from "../../net/transport";
import { t } from "../../platform/language";
import { severalPhones } from "../shared/Page";
import { explain } from "../shared/refusals";

/** The attempt to open a table, which the app makes for a screen. */
export interface Opening {
  /** Drops any attempt, and gets ready for a table of this kind. */
  prepare(onePhone: boolean): void;
  open(setup: Setup): void;
  busy: boolean;
  stop: Stop | null | undefined;
  unreachable: boolean;
  engine: EngineState;
}

const needed = () => ({
  absent: t(
    "To play with no network, connect once and tap “Make available offline” under the games.",
  ),
  failed: t("This game needs it, since the offline engine could not start on this phone."),
  running: "",
});

/** Why the table is not open, unless a name was refused: its own field says that. */
export function Failure({
  opening: { stop, unreachable, engine },
  onePhone,
}: {
  opening: Opening;
  onePhone: boolean;
}) {
  const failure = stop?.code !== "bad_name" && stop;
  return (
    (failure || unreachable) && (
      <p class="error" role="alert">
        {failure ? (
          explain(failure)
        ) : (
          <>
            {t("The server cannot be reached.")} {onePhone ? needed()[engine] : severalPhones()}
          </>
        )}
      </p>
    )
  );
}
