import type { ComponentChildren } from "preact";
import { FACTS } from "../../generated/link-o";
import { t } from "../../platform/language";
import { rich } from "../../ui/words";
import { SQUARE } from "./geometry";
import { Rings } from "./Rings";
import { Tile } from "./Tile";
import type { Lying } from "./table";
import "./rules.css";

const laid = (text: string): Lying[] =>
  text.split(" ").map((tile) => [tile.slice(0, 3), Number(tile.slice(4))]);

const EXAMPLE = laid("R22@3 R24@4 R41@5 R13@6 R12@2 Y23@1 Y31@2 Y42@11 Y10@3 G14@1 G30@11");

const LINE = laid("R41@5 R13@6 R30@7");
const JUNCTION = laid("R22@3 R24@4 R12@2 Y23@1 Y42@11");
const FULL = laid("R00@0 R01@1 R12@2 R22@3 R23@4 R33@5 R34@6 R44@7 R41@8 R11@9 R13@10 R30@11");
const LEFT_OVER = [
  ["G24", 6],
  ["Y01", 1],
  ["B**", FACTS.wild_value],
] as const;

function Figure({
  board,
  part,
  children,
}: {
  board: Lying[];
  part?: string;
  children?: ComponentChildren;
}) {
  return (
    <div class="link-figure link-wood">
      <Rings board={board} part={part} />
      {children}
    </div>
  );
}

export function Rules() {
  return (
    <>
      <Figure board={EXAMPLE} />
      <p>
        {rich(`Lay your tiles round the rings so that <b>touching ends have the same dots</b>.
          Close a ring, or be the first with no tiles left, to score.`)}
      </p>
      <section>
        <h3>{t("Your turn")}</h3>
        <Figure board={LINE} part="0 0 206 104" />
        <p>
          {t(
            `You start with {hand} tiles. Lay one on the ring of its colour, next to another. In a
          gap, both ends must match. If nothing fits, draw until something does, or pass if the bag is empty.`,
            { hand: FACTS.hand_size },
          )}
        </p>
      </section>
      <section>
        <h3>{t("Junctions")}</h3>
        <Figure board={JUNCTION} part={SQUARE.around(["R22", 3], 260, 160)} />
        <p>
          {t(`A junction takes either colour, and must match on both rings. Each round starts on
          one, with a double or a wild.`)}
        </p>
      </section>
      <section>
        <h3>{t("Wilds")}</h3>
        <div class="link-figure loose">
          {FACTS.rings.map((ring) => (
            <Tile key={ring} tile={`${ring}**`} />
          ))}
        </div>
        <p>
          {t(`Each colour has its own pattern, and one tile with stars. A star matches any end.`)}
        </p>
      </section>
      <section>
        <h3>{t("Close a ring")}</h3>
        <Figure board={FULL} part="0 0 206 206">
          <b>+{FACTS.ring_points}</b>
        </Figure>
        <p>
          {rich(
            `Fill a ring’s last space and you score <b>{points}</b> at once. On a junction, one
          tile can close two rings.`,
            { points: FACTS.ring_points },
          )}
        </p>
      </section>
      <section>
        <h3>{t("Lay your last tile")}</h3>
        <div class="link-figure loose">
          {LEFT_OVER.map(([tile, points]) => (
            <span key={tile}>
              <Tile tile={tile} />+{points}
            </span>
          ))}
        </div>
        <p>
          {t(
            `Lay your last tile and you win the round. You score every dot in the others’ hands,
          and {wild} for each wild. If everyone passes in a row, whoever holds the least wins
          the round instead.`,
            { wild: FACTS.wild_value },
          )}
        </p>
        <p>
          {rich(
            `When a round ends with anyone on <b>{target} or more</b>, the highest total wins the
          game, and a tie is shared. Until then, the next player starts a new round.`,
            { target: FACTS.target },
          )}
        </p>
      </section>
      <section>
        <h3>{t("Our own rulings")}</h3>
        <p>
          {t(`We could not find the published board or all the rules, so we decided these
          ourselves:`)}
        </p>
        <ul class="link-rulings">
          <li>
            {t("The board: four rings of {spaces} spaces, joined at four junctions.", {
              spaces: FACTS.spaces,
            })}
          </li>
          <li>{t("The tiles: in each colour, every domino from 0-0 to 4-4, and one wild.")}</li>
          <li>{t("A wild matches anything for the whole round.")}</li>
          <li>
            {t(`When everyone passes, the least in hand wins. Players who tie all win, and each
          scores the other hands.`)}
          </li>
          <li>{t("The game is played to {target}.", { target: FACTS.target })}</li>
        </ul>
      </section>
      <p class="hint">
        {t("This is an unofficial version of Link-O, with its own words and art.")}
      </p>
    </>
  );
}
