import { useEffect } from "preact/hooks";
import { download } from "../../engine/download";
import type { EngineState } from "../../engine/state";
import { findGame } from "../../games/catalogue";
import { t } from "../../platform/language";
import { saves } from "../../storage/saves";
import { Button } from "../../ui/controls";
import { PackOffer } from "../pack/Offer";
import { Message } from "../shared/Page";
import { Offline } from "./Offline";

interface Props {
  state: EngineState;
  code: string;
  retry(): void;
}

/** A saved game, when the engine that plays it is missing or has failed. */
export function NoEngine({ state, code, retry }: Props) {
  const game = findGame(saves.value.find((save) => save.code === code)?.game);
  const arrived = state === "absent" && download.value.stage === "ready";
  useEffect(() => void (arrived && retry()), [arrived]);
  return state === "absent" ? (
    <Message
      title={t("A download is needed")}
      text={t("Games saved on this phone need the offline engine.")}
    >
      <Offline />
      <PackOffer game={game} />
    </Message>
  ) : (
    <Message
      title={t("The game cannot go on just now")}
      text={t(`The offline engine is not working on this phone. Your saved game is kept. Closing
          other apps may help.`)}
    >
      <Button kind="primary" onClick={retry}>
        {t("Try again")}
      </Button>
      <PackOffer game={game} />
    </Message>
  );
}
