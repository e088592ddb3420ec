import { FACTS } from "../../generated/fuji-flush";
import { t } from "../../platform/language";
import { seatColour } from "../../ui/Seat";
import { rich } from "../../ui/words";
import type { RulesProps } from "../game";
import { Berth } from "./Berth";
import { FujiCard } from "./FujiCard";
import type { Shown } from "./places";
import { Mountain, Water } from "./Scenery";
import "./rules.css";

const HAND_SIZES: Record<number, number> = FACTS.hand_sizes;
// not a message
const NAMES = ["Ana", "Ben", "Cleo"];

interface RuleProps {
  title: string;
  /** What lies in front of each player, in the order that they played. */
  cards: Shown[];
  children: string;
}

function Rule({ title, cards, children }: RuleProps) {
  return (
    <section>
      <h3>{title}</h3>
      <figure class="fuji-example">
        <div>
          <Water />
          {cards.map((shown, seat) => (
            <span key={seat} style={{ color: seatColour(seat) }}>
              <Berth shown={shown} />
              <bdi>{NAMES[seat]}</bdi>
            </span>
          ))}
        </div>
        <figcaption>{children}</figcaption>
      </figure>
    </section>
  );
}

export function Rules({ seats }: RulesProps) {
  const hand = HAND_SIZES[seats ?? 0];
  return (
    <>
      <div class="fuji-summit">
        <Mountain />
      </div>
      <p>
        {rich(`Be the first to <b>get rid of every card</b>. On your turn, lay one in front of you,
          and hope that it is still there when the turn comes back.`)}{" "}
        {hand
          ? t("You start with {hand} cards.", { hand })
          : t("You start with {hand} cards, or {fewer} at a table of seven or eight.", {
              hand: FACTS.hand_sizes[3],
              fewer: FACTS.hand_sizes[8],
            })}
      </p>
      <Rule
        title={t("A stronger card flushes")}
        cards={[{ card: 6, fate: "flushed" }, { card: 9 }]}
      >
        {t("Ben plays 9. Ana loses her 6, and draws.")}
      </Rule>
      <Rule title={t("Only the newest card attacks")} cards={[{ card: 12 }, { card: 4 }]}>
        {t("Ben’s 4 came after the 12, so it stays. So would a card of equal strength.")}
      </Rule>
      <Rule
        title={t("Equal numbers join")}
        cards={[
          { card: 9, fate: "flushed" },
          { card: 5, total: 10 },
          { card: 5, total: 10 },
        ]}
      >
        {t("Each 5 is now as strong as 10. Different numbers never join.")}
      </Rule>
      <Rule
        title={t("Last a round to push through")}
        cards={[{ card: 5, fate: "pushed" }, { card: 5, fate: "pushed" }, { card: 3 }]}
      >
        {t(
          "Ana’s 5 lasts until her turn, so every 5 is gone for good and nobody draws. Then she plays.",
        )}
      </Rule>
      <p>
        {t(`Push your last card through and you win. Players who do so together share the win.`)}
      </p>
      <section>
        <h3>{t("The deck")}</h3>
        <p>{t("Low numbers are weak, but common enough to find company.")}</p>
        <ul class="fuji-copies" aria-label={t("Copies of each number")}>
          {Object.entries(FACTS.copies).map(([card, copies]) => (
            <li key={card}>
              <FujiCard value={Number(card)} /> <small>×{copies}</small>
            </li>
          ))}
        </ul>
        <p>
          {t(`House rulings: flushed players draw in turn order, and an empty deck is made again
          from the shuffled discards.`)}
        </p>
      </section>
      <section>
        <h3>{t("On the screen")}</h3>
        <p>
          {t(`Tap a card to see what it would join and flush, then tap Play. On a keyboard, the
          left and right arrows choose and Enter plays.`)}
        </p>
      </section>
      <p class="hint">
        {t(`Fuji Flush was designed by Friedemann Friese. This is an unofficial version, with
          its own words and art.`)}
      </p>
    </>
  );
}
