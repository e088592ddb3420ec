import { t } from "../../platform/language";
import { Piece, still } from "../../ui/board";
import { Numeral } from "../../ui/Numeral";
import { FujiCard } from "./FujiCard";
import type { Shown } from "./places";
import { Wave } from "./Scenery";

const fates = () => ({
  trying: "",
  threatened: t("Flush"),
  flushed: t("Flushed"),
  pushed: t("Through!"),
});

interface Props {
  shown: Shown | undefined;
  latest?: boolean;
  from?: string | undefined;
}

/** The water in front of a player, with their card on it or the trace of their last. */
export const Berth = still(({ shown, latest, from }: Props) => {
  const { card, total, fate } = shown ?? {};
  const word = fate && fates()[fate];
  return (
    <div class={`fuji-berth ${fate ?? ""} ${total ? "joined" : ""} ${latest ? "latest" : ""}`}>
      {card && (
        <Piece key={card} class="fuji-laid" from={from}>
          <span class="fuji-face">
            <FujiCard value={card} />
            {total && (
              <b key={total} class="fuji-total">
                <span class="unseen">{t("together")}</span>
                <span aria-hidden="true">=</span>
                <Numeral value={total} />
              </b>
            )}
          </span>
        </Piece>
      )}
      {(fate === "flushed" || fate === "threatened") && <Wave />}
      {word && (
        <b key={fate} class="fuji-fate">
          {word}
        </b>
      )}
    </div>
  );
});
