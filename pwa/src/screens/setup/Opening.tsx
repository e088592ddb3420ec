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
  /** There while the player is being asked for the server's passphrase. */
  gate: Gate | undefined;
}

export interface Gate {
  /** The one that this phone had kept is the passphrase no longer. */
  changed: boolean;
  onePhone: boolean;
  /** Asks for the same table again. The engine needs no passphrase. */
  retry(passphrase: string): void;
  close(): void;
}

const needed = () => ({
  absent: t(
    "To play with no network, connect once and tap “Make available offline” in the settings.",
  ),
  failed: t("This game needs it, since the offline engine could not start on this phone."),
  running: "",
});

/** Why the table is not open, unless the field for a name or for the passphrase says that. */
export function Failure({
  opening: { stop, unreachable, engine, gate },
  onePhone,
  hasPack,
}: {
  opening: Opening;
  onePhone: boolean;
  /** Several phones can play this game with no connection. */
  hasPack?: boolean;
}) {
  const failure = !gate && stop?.code !== "bad_name" && stop;
  return (
    (failure || unreachable) && (
      <p class="error" role="alert">
        {failure ? (
          explain(failure)
        ) : (
          <>
            {t("The server cannot be reached.")}{" "}
            {onePhone ? needed()[engine] : !hasPack && severalPhones()}
          </>
        )}
      </p>
    )
  );
}
