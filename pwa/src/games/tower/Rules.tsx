import { FACTS, type Shift } from "../../generated/tower";
import { t } from "../../platform/language";
import { rich } from "../../ui/words";
import { Tower } from "./Tower";
import { TowerCard } from "./TowerCard";
import type { Effect } from "./table";
import { cardName } from "./words";
import "./rules.css";

const shift = (seat: number, start: number, end = 0): Shift => ({ seat, start, end });
const DECK = Object.values(FACTS.copies).reduce((sum, copies) => sum + copies);

interface Example extends Effect {
  title: string;
  text: string;
  climbers: number[][];
  safe?: number[][];
}

const landings = (): Example[] => [
  {
    card: "3",
    title: t("Knocking off"),
    text: t(
      "Land on a story where a rival stands alone, with no other of its own colour, and it falls to the ground. If several do, they all fall.",
    ),
    climbers: [
      [0, 1],
      [0, 4],
    ],
    moved: [shift(0, 1, 4)],
    knocked: [shift(1, 4)],
  },
  {
    card: "3",
    title: t("Safe together"),
    text: t(
      "Two or more of a colour on one story are safe, and wear a shield. Anyone may land beside them. The ground and the top are safe too.",
    ),
    climbers: [
      [0, 1],
      [4, 4],
    ],
    safe: [[], [4]],
    moved: [shift(0, 1, 4)],
    knocked: [],
  },
];

const specials = (): Example[] =>
  [
    {
      card: "rampage",
      text: t(
        "Go up exactly {stories}. Every lone rival that you pass falls, as well as any where you land.",
        { stories: FACTS.rampage },
      ),
      climbers: [[0], [2, 4]],
      moved: [shift(0, 0, FACTS.rampage)],
      knocked: [shift(1, 2), shift(1, 4)],
    },
    {
      card: "grapple",
      text: t(
        "Go up 1 to {stories} stories, as you like, but end on a lone rival, who falls, or at the top.",
        { stories: FACTS.grapple },
      ),
      climbers: [[1], [5]],
      moved: [shift(0, 1, 5)],
      knocked: [shift(1, 5)],
    },
    {
      card: "swap",
      text: t(
        "One of yours, even from the ground, trades places with a lone rival on another story of the tower. Nobody falls.",
      ),
      climbers: [[1], [5]],
      moved: [shift(0, 1, 5), shift(1, 5, 1)],
      knocked: [],
    },
    {
      card: "lift",
      text: t(
        "Take one of yours, or a lone rival on the tower, exactly {stories} up or down, but not below the ground. It lands as usual, so a rival that you move can knock you off.",
        { stories: FACTS.lift },
      ),
      climbers: [[3], [5]],
      moved: [shift(1, 5, 5 - FACTS.lift)],
      knocked: [],
    },
  ].map((example) => ({ ...example, title: cardName(example.card) }));

function Pictured({ example }: { example: Example }) {
  const { title, text, card, climbers, safe = [], moved } = example;
  return (
    <section class="tower-example">
      <h3>{title}</h3>
      <div aria-hidden="true">
        <TowerCard card={card} />
        <Tower height={5} climbers={climbers} safe={safe} able={moved} previews={[example]} />
      </div>
      <p>{text}</p>
    </section>
  );
}

export function Rules() {
  return (
    <>
      <p>
        {rich(
          `You have {climbers} climbers at the foot of a tower of {top} stories. Be the first
          to get <b>all of them to the top</b>. A climber who gets there is home, and nothing
          moves it again.`,
          { climbers: FACTS.climbers, top: FACTS.top },
        )}
      </p>
      <section>
        <h3>{t("Your turn")}</h3>
        <p>
          {t(
            `Play one of your {hand} cards, and a new one is drawn for you. A number takes one
          climber up exactly that many stories.`,
            { hand: FACTS.hand_size },
          )}
        </p>
        <p>
          {t(`Tap a card to see where it could take you: an outline marks each landing, and a
          cross marks whoever would fall. Then tap the move that you want.`)}
        </p>
      </section>
      {[...landings(), ...specials()].map((example) => (
        <Pictured key={example.title} example={example} />
      ))}
      <section>
        <h3>{t("Our own rulings")}</h3>
        <p>
          {t(`We could not find the whole of the published rules, so we decided these ourselves:`)}
        </p>
        <ul class="tower-rulings">
          <li>
            {t(
              `The deck has {deck} cards: {numbers} of each number from 1 to 8, and {specials} of
          each special card.`,
              { deck: DECK, numbers: FACTS.copies[1], specials: FACTS.copies.swap },
            )}
          </li>
          <li>{t("No move may go past the top.")}</li>
          <li>
            {t("A rampage goes {rampage} stories, and a grapple {grapple} at most.", {
              rampage: FACTS.rampage,
              grapple: FACTS.grapple,
            })}
          </li>
          <li>{t("A rival cannot be lifted to the top.")}</li>
          <li>{t("If none of your cards can be played, you discard one and draw.")}</li>
        </ul>
      </section>
      <p class="hint">
        {t(`Tower Climb follows MindWare’s Leaps and Ledges. This is an unofficial version, with
          its own words and art.`)}
      </p>
    </>
  );
}
