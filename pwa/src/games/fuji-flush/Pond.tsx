import { useMemo, useRef } from "preact/hooks";
import { t } from "../../platform/language";
import { Board } from "../../ui/board";
import { useSize } from "../../ui/hooks";
import { avatarOf, Seat } from "../../ui/Seat";
import { Berth } from "./Berth";
import { type Layout, layOut, middleOf } from "./layout";
import type { Places } from "./places";
import { Water, Wave } from "./Scenery";
import type { FujiTable } from "./table";

/** Everyone round the lake, each with a place of their own, and the cards as large as will fit. */
export function Pond({ table, places }: { table: FujiTable; places: Places }) {
  const { view, seats, recent } = table;
  const pond = useRef<HTMLElement>(null);
  const size = useSize(pond);
  // Not at each draw, where it would force the page's styles. Larger text changes the size too.
  const rem = useMemo(
    () => Number.parseFloat(getComputedStyle(document.documentElement).fontSize),
    [size],
  );
  // On a phone passed round, nobody changes places between turns.
  const own = table.onePhone ? 0 : (table.seat ?? 0);
  const layout = layOut(seats.length, own, size, rem);
  const latest = recent.at(-1)?.find((event) => event.type === "played")?.seat;
  const flushed = [...places].flatMap(([seat, { card, fate }]) =>
    fate === "flushed" ? `${seat} ${card}` : [],
  );
  const surges = useArrivals(flushed);
  return (
    <Board
      class="fuji-lake"
      style={{ "--rows": layout.rows.length }}
      backdrop={<Water />}
      overlay={
        surges > 0 && (
          <div key={surges} class="fuji-surge">
            <Wave />
          </div>
        )
      }
    >
      <section
        class="fuji-pond"
        ref={pond}
        aria-label={t("Players, in turn order")}
        data-rows={layout.rows.length}
        style={{ "--card": `${layout.card}px`, "--place-width": `${layout.place}px` }}
      >
        <Ropes layout={layout} places={places} />
        {layout.rows.map((row, index) => (
          <ul key={index} class="seats">
            {row.map((seat) => (
              <Seat
                key={seat}
                table={table}
                seat={seat}
                active={seat === view.turn}
                count={view.cards[seat]}
              >
                <Berth
                  shown={places.get(seat)}
                  latest={seat === latest}
                  from={seat === table.seat ? undefined : avatarOf(seat)}
                />
                {places.get(seat)?.fate === "flushed" && (
                  <b class="fuji-drew" aria-hidden="true">
                    +1
                  </b>
                )}
              </Seat>
            ))}
          </ul>
        ))}
      </section>
    </Board>
  );
}

/** How many times something has joined this list since it was first drawn. */
function useArrivals(now: string[]): number {
  const seen = useRef({ before: now, times: 0 }).current;
  if (now.some((each) => !seen.before.includes(each))) seen.times++;
  seen.before = now;
  return seen.times;
}

/** Joined cards are tied together, by way of the open water between the rows. */
function Ropes({ layout, places }: { layout: Layout; places: Places }) {
  const joined = layout.rows.flat().filter((seat) => places.get(seat)?.total);
  const open = layout.rows.length > 1 ? 50 : 0;
  return (
    <svg class="fuji-ropes" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      {joined.map((seat, index) => {
        const card = places.get(seat)?.card;
        const next = joined.slice(index + 1).find((other) => places.get(other)?.card === card);
        if (next === undefined) return null;
        const [[x, y], [u, v]] = [middleOf(layout, seat), middleOf(layout, next)];
        const bend = y === v ? y + ((open - y) * 4) / 3 : (y + v) / 2;
        const d = `M${x} ${y}C${x} ${bend} ${u} ${bend} ${u} ${v}`;
        return (
          <g key={seat}>
            <path d={d} />
            <path class="twist" d={d} />
          </g>
        );
      })}
    </svg>
  );
}
