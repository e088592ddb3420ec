import { useState } from "preact/hooks";
import { FACTS } from "../../generated/the-mind";
import { t } from "../../platform/language";
import { Choice } from "../../ui/controls";
import { Icon } from "../../ui/Icon";
import { rich } from "../../ui/words";
import type { RulesProps } from "../game";
import { Example } from "./Example";
import { REWARD_ICONS, rewardFor } from "./table";
import "./rules.css";

const LEVELS: Record<number, number> = FACTS.levels;
const LIVES: Record<number, number> = FACTS.lives;
const SIZES = Object.keys(LEVELS).map(Number);

export function Rules({ seats }: RulesProps) {
  const [size, setSize] = useState(SIZES.find((size) => size === seats) ?? Math.min(...SIZES));
  const levels = LEVELS[size] ?? 0;
  return (
    <>
      <Example groups={[{ cards: [6, 31, 58, 94], label: t("One pile, from low to high") }]} />
      <p>
        {rich(`You are one team, holding cards numbered from 1 to 100. Get them all onto one pile,
          lowest first. There are no turns, and <b>no talking or signalling</b> about your
          cards. The only thing to decide is when.`)}
      </p>
      <Choice
        legend={t("Players")}
        value={size}
        onChange={setSize}
        options={SIZES.map((value) => ({ value, label: String(value) }))}
      />
      <p>
        {rich(
          `With {size} players you have <b>{levels} levels</b> to clear, and start with
          <b>{lives, plural, one {# life} other {# lives}}</b> and
          <b>{shurikens, plural, one {# shuriken} other {# shurikens}}</b>. Clearing some levels earns
          another:`,
          { size, levels, lives: LIVES[size] ?? 0, shurikens: FACTS.shurikens },
        )}
      </p>
      <ol class="mind-ladder" aria-label={t("Levels and their rewards")}>
        {Array.from({ length: levels }, (_, index) => {
          const reward = rewardFor(index + 1);
          return (
            <li key={index}>
              {index + 1}
              {reward && (
                <>
                  <Icon name={REWARD_ICONS[reward]} />
                  <small>{reward === "life" ? t("life") : t("shuriken")}</small>
                </>
              )}
            </li>
          );
        })}
      </ol>
      <section>
        <h3>{t("A level")}</h3>
        <Example
          groups={[[47], [12, 80], [9, 35, 66]].map((cards) => ({
            cards,
            label: t("Level {level}", { level: cards.length }),
          }))}
        />
        <p>
          {t(`Once everyone is ready, each of you gets as many cards as the level’s number, from a
          fresh shuffle. A ring closes on the pile, and play begins.`)}
        </p>
        <p>
          {t(`Your lowest card is the large one. Tap it when you feel that nobody holds a lower
          one: soon if it is close to the pile, much later if it is far off. The level is
          cleared when every hand is empty. Clear the last and you win.`)}
        </p>
      </section>
      <section>
        <h3>{t("Eyes on each other")}</h3>
        <p>
          {t(`You need not look down. Rest a thumb anywhere on the lower half of your phone, and
          push it up to play. Every card has a sound. The big screen says the numbers aloud, or
          one phone can, in its settings.`)}
        </p>
        <p>
          {t(`The host can choose Concentration. Then after a deal, a lost life or a pause,
          everyone lays a thumb on their phone, and play begins when all have lifted. The Ready
          button does the same.`)}
        </p>
      </section>
      <section>
        <h3>{t("A mistake")}</h3>
        <Example
          groups={[
            { cards: [40], label: t("too soon") },
            { cards: [34, 37], label: t("skipped"), aside: true },
            { icon: "heart", label: t("A life lost") },
          ]}
        />
        <p>
          {t(`If anyone holds a card below the one just played, the team loses one life, however
          many cards were skipped. Those go face up, out of play, and the level carries on.
          Lose your last life and the game is over.`)}
        </p>
      </section>
      <section>
        <h3>{t("A shuriken")}</h3>
        <Example
          groups={[
            { icon: "star", label: t("Shuriken") },
            { cards: [45, 47, 66], label: t("Everyone’s lowest card"), aside: true },
          ]}
        />
        <p>
          {t(`Anyone may propose one during a level. If all agree, it is spent and everyone lays
          their lowest card face up, at no cost. One no keeps it for later.`)}
        </p>
        <p>
          {t(`Here you can save up any number of lives and shurikens. The boxed game stops at 5
          lives and 3 shurikens.`)}
        </p>
      </section>
      <section>
        <h3>{t("Pauses and slow phones")}</h3>
        <Example
          groups={[
            { icon: "pause", label: t("Pause") },
            { cards: [52], label: t("set aside at no cost"), aside: true },
          ]}
        />
        <p>
          {t(`Anyone may pause, and the table pauses by itself if a phone with cards drops out.
          Close plays count in the order they were tapped. A card skipped only because of the
          network goes face up for free. A sign at a seat shows that its phone’s link is slow
          or silent.`)}
        </p>
      </section>
      <section>
        <h3>{t("Extreme mode")}</h3>
        <Example
          groups={[
            { cards: [null, null, null], label: t("Face down") },
            { cards: [10, 40, 20], label: t("A life lost") },
          ]}
        />
        <p>
          {t(`Cards are played face down, and the pile is turned over when the level ends. Choose
          it before you start, or carry on into it after a win with the lives and shurikens
          you have left.`)}{" "}
          {t("The Mind Extreme is a separate box, which this is not.")}
        </p>
        <p>
          {t(`Reading from the first card played, a card costs a life if any later one is lower;
          those lower cards are then set aside. So 10, 40, 20, 30, 50 costs one life, and 20,
          10, 40, 30 costs two. This is a house ruling: the published rules do not say how to
          count several errors.`)}
        </p>
      </section>
      <section>
        <h3>{t("Why a phone each?")}</h3>
        <p>
          {t(`Hands are secret and anyone may play at any moment, so one phone cannot be passed
          round. On your own, you can play with bots, which learn your pace and remember it.`)}
        </p>
      </section>
      <p class="hint">
        {t(`The Mind was designed by Wolfgang Warsch. This is an unofficial version, with its
          own words and art.`)}
      </p>
    </>
  );
}
