import { t } from "../../platform/language";
import { useWelcomeUpdate } from "../../platform/updates";
import type { At } from "../table/at";
import { eveningInWords } from "../table/kept/GoodNight";
import { Podium } from "../table/kept/Podium";
import { Chosen, TitleLine, waitingForHost } from "../table/lobby/Lobby";
import { Invitation } from "../table/people/Invitation";
import { Bests } from "../table/people/Night";
import { People } from "../table/people/People";
import { Fit } from "./Fit";

const CROWD = 12;

/** The lobby. While it is empty, it is one huge invitation. An evening ends on its podium. */
export function Gathering({ at }: { at: At }) {
  const { update, game } = at;
  const { title, podium } = update;
  const people = update.seats.length + (update.watchers?.length ?? 0);
  useWelcomeUpdate();
  const invitation = update.code_hidden ? (
    <p class="hint">{t("Ask the host for the code.")}</p>
  ) : (
    <Invitation update={update} />
  );
  if (title && podium)
    return (
      <div class="gathering">
        <Fit>
          <h1>
            <bdi>{title}</bdi>
          </h1>
          <p role="status">{eveningInWords(podium)}</p>
          <Podium podium={podium} />
        </Fit>
      </div>
    );
  // Its code admits nobody until a member has come.
  if (title && !people)
    return (
      <div class="gathering empty">
        <h1>
          <bdi>{title}</bdi>
        </h1>
        <p role="status">{t("Open this table from the home screen of Tacit on your phone.")}</p>
      </div>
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
        <h1 translate={false}>
          {title && <TitleLine title={title} />}
          {game.name}
        </h1>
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
