import { FACTS, type Shift } from "../../generated/tower";
import { capital } from "../../ui/words";
import { Tower } from "./Tower";
import { TowerCard } from "./TowerCard";
import type { Effect } from "./table";
import "./rules.css";

const shift = (seat: number, start: number, end = 0): Shift => ({ seat, start, end });
const DECK = Object.values(FACTS.copies).reduce((sum, copies) => sum + copies);

interface Example extends Effect {
  title: string;
  text: string;
  climbers: number[][];
  safe?: number[][];
}

const LANDINGS: Example[] = [
  {
    card: "3",
    title: "Knocking off",
    text: "Land on a story where a rival stands alone, with no other of its own colour, and it falls to the ground. If several do, they all fall.",
    climbers: [
      [0, 1],
      [0, 4],
    ],
    moved: [shift(0, 1, 4)],
    knocked: [shift(1, 4)],
  },
  {
    card: "3",
    title: "Safe together",
    text: "Two or more of a colour on one story are safe, and wear a shield. Anyone may land beside them. The ground and the top are safe too.",
    climbers: [
      [0, 1],
      [4, 4],
    ],
    safe: [[], [4]],
    moved: [shift(0, 1, 4)],
    knocked: [],
  },
];

const SPECIALS: Example[] = [
  {
    card: "rampage",
    text: `Go up exactly ${FACTS.rampage}. Every lone rival that you pass falls, as well as any where you land.`,
    climbers: [[0], [2, 4]],
    moved: [shift(0, 0, FACTS.rampage)],
    knocked: [shift(1, 2), shift(1, 4)],
  },
  {
    card: "grapple",
    text: `Go up 1 to ${FACTS.grapple} stories, as you like, but end on a lone rival, who falls, or at the top.`,
    climbers: [[1], [5]],
    moved: [shift(0, 1, 5)],
    knocked: [shift(1, 5)],
  },
  {
    card: "swap",
    text: "One of yours, even from the ground, trades places with a lone rival on another story of the tower. Nobody falls.",
    climbers: [[1], [5]],
    moved: [shift(0, 1, 5), shift(1, 5, 1)],
    knocked: [],
  },
  {
    card: "lift",
    text: `Take one of yours, or a lone rival on the tower, exactly ${FACTS.lift} up or down, but not below the ground. It lands as usual, so a rival that you move can knock you off.`,
    climbers: [[3], [5]],
    moved: [shift(1, 5, 5 - FACTS.lift)],
    knocked: [],
  },
].map((example) => ({ ...example, title: capital(example.card) }));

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
        You have {FACTS.climbers} climbers at the foot of a tower of {FACTS.top} stories. Be the
        first to get <b>all of them to the top</b>. A climber who gets there is home, and nothing
        moves it again.
      </p>
      <section>
        <h3>Your turn</h3>
        <p>
          Play one of your {FACTS.hand_size} cards, and a new one is drawn for you. A number takes
          one climber up exactly that many stories.
        </p>
        <p>
          Tap a card to see where it could take you: an outline marks each landing, and a cross
          marks whoever would fall. Then tap the move that you want.
        </p>
      </section>
      {[...LANDINGS, ...SPECIALS].map((example) => (
        <Pictured key={example.title} example={example} />
      ))}
      <section>
        <h3>Our own rulings</h3>
        <p>We could not find the whole of the published rules, so we decided these ourselves:</p>
        <ul class="tower-rulings">
          <li>
            The deck has {DECK} cards: {FACTS.copies[1]} of each number from 1 to 8, and{" "}
            {FACTS.copies.swap} of each special card.
          </li>
          <li>No move may go past the top.</li>
          <li>
            A rampage goes {FACTS.rampage} stories, and a grapple {FACTS.grapple} at most.
          </li>
          <li>A rival cannot be lifted to the top.</li>
          <li>If none of your cards can be played, you discard one and draw.</li>
        </ul>
      </section>
      <p class="hint">
        Tower Climb follows MindWare’s Leaps and Ledges. This is an unofficial version, with its own
        words and art.
      </p>
    </>
  );
}
