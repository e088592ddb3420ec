import { t } from "../../platform/language";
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

/** The water in front of a player, with their card on it or the trace of their last. */
export function Berth({ shown, latest }: { shown: Shown | undefined; latest?: boolean }) {
  const { card, total, fate } = shown ?? {};
  const word = fate && fates()[fate];
  return (
    <span class={`fuji-berth ${fate ?? ""} ${total ? "joined" : ""} ${latest ? "latest" : ""}`}>
      {card && (
        <span key={card} class="fuji-laid">
          <FujiCard value={card} />
          {total && (
            <b key={total} class="fuji-total">
              <span class="unseen">{t("together")}</span>
              <span aria-hidden="true">=</span>
              <Numeral value={total} />
            </b>
          )}
        </span>
      )}
      {(fate === "flushed" || fate === "threatened") && <Wave />}
      {word && (
        <b key={fate} class="fuji-fate">
          {word}
        </b>
      )}
    </span>
  );
}
