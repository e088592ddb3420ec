import { TABLE_IDLE_MS } from "../../generated/catalogue";
import { t } from "../../platform/language";
import { packInPlay } from "../../storage/packs";
import { isolate } from "../../ui/words";
import { spaced } from "../pack/code";
import { PACK_GAME } from "../pack/Offer";
import { ReturnTile } from "./ReturnTile";

/** The game with no signal that this phone is in. Left alone, it goes when a table would. */
export function PackInPlay({ within = TABLE_IDLE_MS }) {
  const code = packInPlay(within);
  return (
    code && (
      <ReturnTile game={PACK_GAME?.id} to={`/pack/${code}`}>
        <span class="state">{t("With no signal")}</span>
        <span>{t("Deal {code}", { code: isolate(spaced(code)) })}</span>
      </ReturnTile>
    )
  );
}
