import { FACTS, type Tile } from "../../generated/nmbr9";
import { t } from "../../platform/language";
import { Icon } from "../../ui/Icon";
import { rich } from "../../ui/words";
import EXAMPLES from "./examples.json";
import { outline } from "./shapes";
import { Glyph, Picture, THICKNESS } from "./Tiles";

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
        <path
          class="rim"
          d={outline(last.number, last.turns)}
          transform={`translate(${last.column} ${last.row - last.level * THICKNESS})`}
        />
      </Picture>
      <figcaption>
        <Icon name={legal ? "check" : "close"} /> {children}
      </figcaption>
    </figure>
  );
}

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
          `There are {rounds} cards: 0 to 9, twice each. They are turned up one at a time, and
          everyone adds that number’s tile to their own board. A tile scores <b>its number
          times its level</b>. The table is level 0, so build upward.`,
          { rounds: FACTS.rounds },
        )}
      </p>
      <section>
        <h3>{t("Side by side")}</h3>
        <p>
          {t(`A tile must touch another on its own level along a side, unless it is that level’s
          first. You may turn it, but not flip it, and once placed it stays.`)}
        </p>
        <div class="nmbr-examples">
          <Example of="touching">{t("Sides touch")}</Example>
          <Example of="corner">{t("Only a corner")}</Example>
        </div>
      </section>
      <section>
        <h3>{t("Going up")}</h3>
        <p>
          {t(`Every square of a raised tile needs a tile right beneath it, and it must rest on at
          least two. You can go back to a lower level whenever you like.`)}
        </p>
        <div class="nmbr-examples">
          <Example of="bridging">{t("Rests on two")}</Example>
          <Example of="overhanging">{t("Over a gap")}</Example>
          <Example of="perched">{t("On only one")}</Example>
        </div>
      </section>
      <section>
        <h3>{t("Scoring")}</h3>
        <p>
          {t(`Each tile is marked with its level: a 7 marked ×2 scores 14. After the last card the
          highest total wins, and as a house ruling equal totals share the win. On your own,
          try to beat your best.`)}
        </p>
      </section>
      <section>
        <h3>{t("On the screen")}</h3>
        <p>
          {t(`Drag from anywhere on the board to move your tile, or tap where it should go. Tap
          the tile to turn it. Next fit steps through the places where it can lie as it is
          turned. Nothing counts until you tap Place.`)}
        </p>
        <p>
          {t(`Two fingers pan and zoom. The row of small tiles has a dot for each card still to
          come. Tap a player to see their board.`)}
        </p>
        <p>
          {t(`On a keyboard, the arrows move the tile, R turns it, N finds the next fit and Enter
          places it. Shift with an arrow pans, + and − zoom, and 0 shows the whole board.`)}
        </p>
      </section>
      <p class="hint">
        {t(`NMBR 9 was designed by Peter Wichmann. This is an unofficial version, with its own
          words and art.`)}
      </p>
    </>
  );
}
