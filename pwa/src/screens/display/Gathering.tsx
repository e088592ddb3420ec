import { t } from "../../platform/language";
import { useWelcomeUpdate } from "../../platform/updates";
import type { At } from "../table/at";
import { Chosen, waitingForHost } from "../table/lobby/Lobby";
import { Invitation } from "../table/people/Invitation";
import { Bests } from "../table/people/Night";
import { People } from "../table/people/People";
import { Fit } from "./Fit";

const CROWD = 12;

/** The lobby. While it is empty, it is one huge invitation. */
export function Gathering({ at }: { at: At }) {
  const { update, game } = at;
  const people = update.seats.length + (update.watchers?.length ?? 0);
  useWelcomeUpdate();
  const invitation = update.code_hidden ? (
    <p class="hint">{t("Ask the host for the code.")}</p>
  ) : (
    <Invitation code={update.table} shared={false} />
  );
  if (!people)
    return (
      <div class="gathering empty">
        <h1>{t("Scan to join")}</h1>
        {invitation}
        <p role="status">{t("Join on your phone. The first to join is the host.")}</p>
      </div>
    );
  return (
    <div class={`gathering ${people > CROWD ? "crowded" : ""}`}>
      {invitation}
      <Fit>
        <h1 translate={false}>{game.name}</h1>
        <Chosen at={at} />
        <People at={at} />
        <div class="night">
          <Bests bests={update.night?.bests ?? []} />
        </div>
        <p role="status">{waitingForHost(at)}</p>
      </Fit>
    </div>
  );
}
