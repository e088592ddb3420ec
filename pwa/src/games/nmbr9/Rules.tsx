import { FACTS, type Tile } from "../../generated/nmbr9";
import { t } from "../../platform/language";
import { Icon, type IconName } from "../../ui/Icon";
import { rich } from "../../ui/words";
import EXAMPLES from "./examples.json";
import { outline } from "./shapes";
import { Glyph, Picture, THICKNESS } from "./Tiles";
import "./rules.css";

/** A board whose last tile is the one in question. A browser test holds these to the rules. */
function Example({ of, children }: { of: keyof typeof EXAMPLES; children: string }) {
  const { legal, tiles: rows } = EXAMPLES[of];
  const tiles = rows.map(
    ([number, row, column, turns, level]) => ({ number, row, column, turns, level }) as Tile,
  );
  const last = tiles.at(-1) as Tile;
  return (
    <figure class={legal ? "fits" : "misfit"}>
      <Picture tiles={tiles}>
        <path class="rim" d={outline({ ...last, row: last.row - last.level * THICKNESS })} />
      </Picture>
      <figcaption>
        <Icon name={legal ? "check" : "close"} /> {children}
      </figcaption>
    </figure>
  );
}

/** One 7 at each of three heights. */
function Sums() {
  const number = 7;
  return (
    <div class="nmbr-examples">
      {[0, 1, 2].map((level) => (
        <figure key={level} class="sum">
          <Picture tiles={[{ number, level, row: 0, column: 0, turns: 0 }]} />
          <figcaption>
            {level
              ? t("Level {level}", { level }, "A layer of tiles")
              : t("Table", {}, "The layer that scores nothing")}
            <br />
            {`${number} × ${level} = ${number * level}`}
          </figcaption>
        </figure>
      ))}
    </div>
  );
}

const controls = (): [IconName, string][] => [
  ["plus", t("Drag your tile, or tap where it should go.")],
  ["turn", t("Tap the tile to turn it. It cannot be flipped.")],
  ["next", t("Next fit steps through the places where it can lie.")],
  ["check", t("Nothing counts until you tap Place. Then the tile stays.")],
  ["fit", t("Two fingers pan and zoom. Tap a player to see their board.")],
];

export function Rules() {
  return (
    <>
      <div class="nmbr-set" aria-hidden="true">
        {FACTS.shapes.map((_, number) => (
          <Glyph key={number} number={number} />
        ))}
      </div>
      <p>
        {rich(
          `Each number is turned up twice, and everyone adds its tile to their own board. After
          {rounds} tiles, <b>the highest score wins</b>.`,
          { rounds: FACTS.rounds },
        )}
      </p>
      <section>
        <h3>{t("Scoring")}</h3>
        <p>{t("Studs show a tile’s level. It scores its number times that.")}</p>
        <Sums />
      </section>
      <section>
        <h3>{t("Side by side")}</h3>
        <p>{t("A tile must touch another on its level, unless it is the first there.")}</p>
        <div class="nmbr-examples">
          <Example of="touching">{t("Sides touch")}</Example>
          <Example of="corner">{t("Only a corner")}</Example>
        </div>
      </section>
      <section>
        <h3>{t("Going up")}</h3>
        <p>{t("A raised tile lies flat, on at least two others. You can always go back down.")}</p>
        <div class="nmbr-examples">
          <Example of="bridging">{t("Rests on two")}</Example>
          <Example of="overhanging">{t("Over a gap")}</Example>
          <Example of="perched">{t("On only one")}</Example>
        </div>
      </section>
      <section>
        <h3>{t("On the screen")}</h3>
        <ul class="nmbr-keys">
          {controls().map(([icon, words]) => (
            <li key={icon}>
              <Icon name={icon} />
              <span>{words}</span>
            </li>
          ))}
        </ul>
        <p>
          {t(`On a keyboard, the arrows move the tile, R turns it, N finds the next fit and Enter
          places it. Shift with an arrow pans, + and − zoom, and 0 shows the whole board.`)}
        </p>
      </section>
      <p>{t("As a house ruling, equal totals share the win.")}</p>
      <p>{t("The box has tiles for four. Playing with five to eight is a house ruling.")}</p>
      <p class="hint">
        {t(`NMBR 9 was designed by Peter Wichmann. This is an unofficial version, with its own
          words and art.`)}
      </p>
    </>
  );
}
