import { FACTS } from "../../generated/fuji-flush";
import { t } from "../../platform/language";
import { rich } from "../../ui/words";
import type { RulesProps } from "../game";
import { Groups } from "./Groups";
import type { Drawn } from "./groups";

const HAND_SIZES: Record<number, number> = FACTS.hand_sizes;
// not a message
const NAMES = ["Ana", "Ben", "Cleo", "Dev"];

function Example({ groups, children }: { groups: Drawn[]; children: string }) {
  return (
    <figure class="fuji-example">
      <Groups groups={groups} name={(seat) => <bdi>{NAMES[seat]}</bdi>} />
      <figcaption class="hint">{children}</figcaption>
    </figure>
  );
}

export function Rules({ seats }: RulesProps) {
  const hand = HAND_SIZES[seats ?? 0];
  return (
    <>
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
      <section>
        <h3>{t("A stronger card flushes")}</h3>
        <p>
          {t(`The card you play washes away every weaker card on the table. Their owners each draw
          a new one, so they are no better off than before.`)}
        </p>
        <Example
          groups={[
            { card: 9, seats: [1], strength: 9 },
            { card: 6, seats: [0], strength: 6, fate: "flushed" },
          ]}
        >
          {t("Ben plays 9. Ana loses her 6, and draws.")}
        </Example>
        <p>
          {t(`Only the card just played attacks. A low card laid after a high one stays, and so
          does a card of equal strength.`)}
        </p>
      </section>
      <section>
        <h3>{t("Equal numbers join")}</h3>
        <p>
          {t(`Cards of the same number add up, whoever played them. Each is as strong as their
          total, in attack and in defence. Different numbers never join.`)}
        </p>
        <Example
          groups={[
            { card: 5, seats: [2, 3], strength: 10 },
            { card: 9, seats: [1], strength: 9, fate: "flushed" },
          ]}
        >
          {t("Cleo’s 5 was no threat, until Dev added another.")}
        </Example>
      </section>
      <section>
        <h3>{t("Last a round to push through")}</h3>
        <p>
          {t(`If your card is still there when your turn comes, it is gone for good and you draw
          nothing. Every card joined to it goes too. Then you play as usual.`)}
        </p>
        <Example groups={[{ card: 5, seats: [2, 3], strength: 10, fate: "pushed" }]}>
          {t("The turn is back with Cleo. She and Dev are each a card closer.")}
        </Example>
        <p>
          {t(`Push your last card through and you win. Players who do so together share the win.`)}
        </p>
      </section>
      <section>
        <h3>{t("The deck")}</h3>
        <p>{t("Low numbers are weak, but common enough to find company.")}</p>
        <ul class="fuji-copies" aria-label={t("Copies of each number")}>
          {Object.entries(FACTS.copies).map(([card, copies]) => (
            <li key={card}>
              <b>{card}</b> <small>×{copies}</small>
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
