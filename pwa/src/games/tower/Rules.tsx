import { FACTS, type Shift } from "../../generated/tower";
import { t } from "../../platform/language";
import { rich } from "../../ui/words";
import { Climber } from "./Climber";
import { Sky } from "./Scenery";
import { Tower } from "./Tower";
import { TowerCard } from "./TowerCard";
import type { Effect } from "./table";
import { cardName, explain } from "./words";
import "./rules.css";

const shift = (seat: number, start: number, end = 0): Shift => ({ seat, start, end });
const DECK = Object.values(FACTS.copies).reduce((sum, copies) => sum + copies);

interface Example extends Effect {
  title: string;
  text: string;
  climbers: number[][];
  safe?: number[][];
  part?: [number, number];
}

const landings = (): Example[] => [
  {
    card: "4",
    title: t("Your turn"),
    text: t("Tap a card, then a climber, then its outline. A number takes it up exactly that far."),
    climbers: [
      [0, 0],
      [0, 0],
    ],
    moved: [shift(0, 0, 4)],
    knocked: [],
  },
  {
    card: "3",
    title: t("Knocking off"),
    text: t("A climber that stands alone falls when a rival lands on its story."),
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
    text: t("Two of a colour on one story are safe."),
    climbers: [
      [0, 1],
      [4, 4],
    ],
    safe: [[], [4]],
    moved: [shift(0, 1, 4)],
    knocked: [],
  },
  {
    card: "2",
    title: t("Getting home"),
    text: t("It takes the exact number to reach the top. Nothing moves a climber from there."),
    climbers: [[FACTS.top - 2, FACTS.top], [FACTS.top - 3]],
    part: [FACTS.top - 5, FACTS.top],
    moved: [shift(0, FACTS.top - 2, FACTS.top)],
    knocked: [],
  },
];

const specials = (): Example[] =>
  [
    {
      card: "rampage",
      climbers: [[0], [2, 4]],
      moved: [shift(0, 0, FACTS.rampage)],
      knocked: [shift(1, 2), shift(1, 4)],
    },
    {
      card: "grapple",
      climbers: [[1], [5]],
      moved: [shift(0, 1, 5)],
      knocked: [shift(1, 5)],
    },
    {
      card: "swap",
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
  ].map((example) => ({
    ...example,
    title: cardName(example.card),
    text: example.text ?? explain(example.card),
  }));

function Pictured({ example }: { example: Example }) {
  const { title, text, card, climbers, safe = [], part = [0, 5], moved } = example;
  return (
    <section class="tower-example">
      <h3>{title}</h3>
      <div aria-hidden="true">
        <Sky />
        <TowerCard card={card} />
        <Tower part={part} climbers={climbers} safe={safe} able={moved} previews={[example]} />
      </div>
      <p>{text}</p>
    </section>
  );
}

function Options() {
  const { top, climbers, short_climbers: climbing } = FACTS;
  const home = Array<number>(climbers - climbing).fill(top);
  return (
    <>
      <section class="tower-example low">
        <h3>{t("Short game")}</h3>
        <div aria-hidden="true">
          <Sky />
          <Tower part={[top - 2, top]} climbers={[home, home]} safe={[]} />
        </div>
        <p>{t("Number cards only, and half of each team starts at the top.")}</p>
      </section>
      <section class="tower-example low">
        <h3>{t("Open hands")}</h3>
        <div aria-hidden="true">
          <Sky />
          <span class="tower-laid">
            <Climber seat={1} />
            {["2", "5", "6"].map((card) => (
              <TowerCard key={card} card={card} />
            ))}
          </span>
        </div>
        <p>{t("Everyone sees all the cards, so a grown-up can help.")}</p>
      </section>
    </>
  );
}

export function Rules() {
  const team = Array<number>(FACTS.climbers).fill(FACTS.top);
  return (
    <>
      <section class="tower-example low">
        <p>
          {rich("Be the first to get <b>all {climbers} of your climbers</b> to the top.", {
            climbers: FACTS.climbers,
          })}
        </p>
        <div aria-hidden="true">
          <Sky />
          <Tower part={[FACTS.top - 2, FACTS.top]} climbers={[team]} safe={[]} />
        </div>
      </section>
      {[...landings(), ...specials()].map((example) => (
        <Pictured key={example.title} example={example} />
      ))}
      <Options />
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
